import { matchOn } from '@holmgang/protocol/night'
import { phoneNamed } from './eavesdrop'
import { openTable } from './table'

/** The entrant that a phone is. */
export const idOf = (phone) => phone.view.phone.entrant

export const inMatch = ({ night, phone }) => !!matchOn(night)?.between.includes(phone.entrant)

/** A club night that these have entered. Nothing at it moves by itself until a test lets it. */
export async function openNight(names, options) {
  return atNight(await openTable({ kind: 'night', ...options }), names)
}

export async function atNight(table, names) {
  const host = table.gm
  const setPace = (pace) => host.must({ type: 'setTempo', pace, timer: 0 })
  /** Hurries the night on to a point, which must be one at which it waits for a person. */
  async function runTo(holds) {
    await setPace(100)
    await host.until(({ view }) => holds(view))
    await setPace(30_000)
    for (const phone of night.phones) if (phone.state.status === 'live') await phone.caughtUp()
  }

  const night = {
    ...table,
    host,
    phones: [],
    runTo,
    async enter(name, duellist = 'ulf') {
      const phone = await table.server.connect(phoneNamed(table, `phone-${night.phones.length}`))
      await phone.must({ type: 'enter', name, duellist })
      night.phones.push(phone)
      return phone
    },
    start: (how) => host.must({ type: 'startNight', format: 'knockout', ...how }),
    /** The phones of the match that is on. */
    playing: () => matchOn(host.view.night).between.map((id) => night.phones.find((phone) => idOf(phone) === id)),
    /** Gives the same, once their cards are dealt. */
    async begun(number = host.view.fight.number) {
      await runTo(({ fight }) => fight.number === number && !fight.called)
      return night.playing()
    },
    /** The second of the two gives up after a round, and the next match is dealt if there is one. Gives them both. */
    async playMatch() {
      const { number } = host.view.fight
      const [winner, loser] = await night.begun()
      for (const phone of [winner, loser]) await phone.answer({ card: 'hold' })
      await loser.must({ type: 'yield', fight: number, fighter: 'f2' })
      await runTo(({ fight }) => !fight || (fight.number > number && !fight.called))
      return [winner, loser]
    },
  }
  await setPace(30_000)
  for (const name of names) await night.enter(name)
  return night
}
