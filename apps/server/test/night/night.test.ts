import { makeKey } from '@holmgang/client'
import { LIMITS } from '@holmgang/protocol'
import { drawnIn, leaderboardOf, matchOn, podiumOf, resultsOf } from '@holmgang/protocol/night'
import { describe, expect, test } from 'vitest'
import { atNight, bearer, idOf, inMatch, lower, openClockwork, openNight, restartInOrder } from '../harness'

const FOUR = ['Åsa', 'Bo', 'Cia', 'Dan']
const nameOf = (phone) => phone.view.night.entrants[idOf(phone)].name
const namesAt = ({ view }) => Object.values(view.night.entrants).map(({ name }) => name)
const enter = (name, duellist = 'orm') => ({ type: 'enter', name, duellist })
const predict = (phone, fight = 1) => ({ type: 'predict', fight, winner: idOf(phone) })
const idle = (night) => night.phones.filter(({ view }) => !inMatch(view))

async function started(how, names = FOUR) {
  const night = await openNight(names)
  await night.start(how)
  await night.begun()
  return night
}

describe('entering', () => {
  test('takes a name of one’s own, and can be sent again to change the pick', async () => {
    const night = await openNight(['Åsa'])
    const bo = await night.player()
    expect([await bo.tries(enter('åsa')), await bo.tries(enter('Bo', 'thor'))]).toEqual(['name-taken', 'invalid'])
    await bo.must(enter('Bo'))
    await bo.must(enter('Bosse', 'tove'))
    expect(bo.view.night.entrants).toEqual({
      e1: { name: 'Åsa', duellist: 'ulf' },
      e2: { name: 'Bosse', duellist: 'tove' },
    })
  })

  test('outlasts a lock and a new code, and one who leaves before the draw is gone', async () => {
    const night = await openNight(['Åsa', 'Bo'])
    const [åsa, bo] = night.phones
    await bo.must({ type: 'withdraw', entrant: 'e2' })
    await night.host.must({ type: 'renewCode' })
    await bo.until(({ status }) => status === 'refused')
    await night.host.must({ type: 'lockTable', locked: true })
    await åsa.caughtUp()
    expect(namesAt(åsa)).toEqual(['Åsa'])
  })

  test('P23 ends when the night is full', async () => {
    lower('seats', 2)
    const night = await openNight(['Åsa', 'Bo'])
    expect(await (await night.player()).tries(enter('Cia'))).toBe('table-full')
  })

  test('P23 and leaving again cannot go on for ever, until the host renews the code', async () => {
    lower('guestBytes', 2000)
    const night = await openNight([])
    const pest = await night.player()
    for (let turn = 0; turn < 10 && (await pest.tries(enter('Bo'))) === 'ok'; turn += 1)
      await pest.must({ type: 'withdraw', entrant: idOf(pest) })
    expect(await pest.tries(enter('Bo'))).toBe('guests-full')
    await night.host.must({ type: 'renewCode' })
    await (await night.server.connect({ ...night.asPlayer(), code: night.host.view.code })).must(enter('Åsa'))
  })
})

describe('the start', () => {
  test('takes three, and the computer fills places under names that are free', async () => {
    const night = await openNight(['Ylva'])
    for (const how of [{}, { places: 3, terms: 'none' }, { places: 3, strength: 'wary' }])
      expect(await night.host.tries({ type: 'startNight', format: 'knockout', ...how })).toBe('invalid')
    await night.start({ places: 4, strength: 'adept', terms: 'firstBlood', timer: 10 })
    expect(namesAt(night.host)).toEqual(['Ylva', 'Ylva 2', 'Orm', 'Tove'])
    expect(night.host.view).toMatchObject({
      match: { terms: 'firstBlood', timer: 10 },
      roster: { f1: { name: 'Ylva', player: 'phone' }, f2: { name: 'Orm', pilot: 'adept' } },
    })
  })

  test('P13 gives nobody the computer’s place, and no claim against it', async () => {
    const night = await started({ places: 4 }, ['Åsa'])
    const stranger = await night.player()
    expect(await stranger.tries({ type: 'takeSeat', fighter: 'f2' })).toBe('not-yours')
    expect(await stranger.tries(enter('Ylva'))).toBe('name-taken')
    expect(await night.phones[0].tries({ type: 'ask', fight: 1, fighter: 'f1', request: { type: 'claim' } })).toBe(
      'stale',
    )
  })
})

describe('the clock', () => {
  const PACE = LIMITS.showMs + 1500

  async function called() {
    const clock = await openClockwork('night')
    const phones = [await clock.player('Åsa'), await clock.player('Bo'), await clock.player('Cia')]
    await clock.gm.must({ type: 'startNight', format: 'knockout', timer: 10 })
    return { ...clock, host: clock.gm, first: phones.find(({ view }) => view.roster.f1.player === 'you') }
  }

  test('holds the cards while the two are called, and goes on to the next match with no word from the host', async () => {
    const { host, first, pass } = await called()
    await pass(3 * PACE - 1)
    expect([first.prompt().barred, host.view.fight.waiting[0].deadline]).toEqual(['paused', undefined])
    await pass(1)
    expect([first.prompt().barred, host.view.fight.waiting[0].deadline]).toEqual([undefined, Date.now() + 10_000])

    await first.must({ type: 'yield', fight: 1, fighter: 'f1' })
    await pass(2 * PACE - 1)
    expect(host.view.fight).toMatchObject({ number: 1, outcome: { winner: 'enemies' } })
    await pass(1)
    expect(host.view.fight).toMatchObject({ number: 2, called: true })
  })

  test('stands still in the host’s pause, also when someone is skipped in it', async () => {
    const { host, first, pass } = await called()
    await host.must({ type: 'pause', fight: 1, paused: true })
    await host.must({ type: 'withdraw', entrant: idOf(first) })
    await pass(100 * PACE)
    expect(host.view.fight).toMatchObject({ number: 1, paused: 'gm' })
    await host.must({ type: 'pause', fight: 1, paused: false })
    await pass(2 * PACE)
    expect(host.view.fight.number).toBe(2)
  })

  test('lets the computer play a whole night against itself', async () => {
    const { gm: host, pass } = await openClockwork('night')
    await host.must({ type: 'startNight', format: 'knockout', places: 3 })
    while (host.view.fight) await pass(3 * PACE)
    expect(resultsOf(host.view.night).map(({ score }) => Math.max(...score))).toEqual([2, 2])
  })
})

test('predictions close at the first card, and count when the match is decided', async () => {
  const night = await started()
  const [[first, second], [right, wrong]] = [night.playing(), idle(night)]
  await right.must(predict(second))
  await right.must(predict(first))
  await wrong.must(predict(second))
  expect([await wrong.tries(predict(right)), await wrong.tries(predict(first, 2))]).toEqual(['invalid', 'stale'])
  expect(wrong.view).toMatchObject({ phone: { predicted: idOf(second) }, night: { predicting: 2 } })

  await first.answer({ card: 'hold' })
  expect(await wrong.tries(predict(first))).toBe('stale')
  const { night: shown } = await night.host.caughtUp()
  expect(matchOn(shown).predictions).toEqual({ [idOf(right)]: idOf(first), [idOf(wrong)]: idOf(second) })

  await night.playMatch()
  expect(leaderboardOf(night.host.view.night)).toMatchObject([
    { id: idOf(right), right: 1 },
    { id: idOf(wrong), right: 0 },
  ])
})

describe('the host', () => {
  test('skips an absentee, whose opponent walks over, and nobody’s prediction counts', async () => {
    const night = await started()
    const [[absent, present], [other]] = [night.playing(), idle(night)]
    await other.must(predict(present))
    absent.line.down()
    await absent.until(({ status }) => status === 'offline')
    await night.host.until(({ view }) => view.night.away.includes(idOf(absent)))
    await night.host.must({ type: 'withdraw', entrant: idOf(absent) })
    await night.begun(2)
    const between = [idOf(absent), idOf(present)]
    expect(resultsOf(night.host.view.night)).toEqual([{ number: 1, between, winner: idOf(present), predictions: {} }])
  })

  test('takes back one who was skipped, until their opponent has gone on', async () => {
    const night = await started()
    const entrant = idOf(idle(night)[0])
    await night.host.must({ type: 'withdraw', entrant })
    await night.host.must({ type: 'admitEntrant', entrant })
    expect(night.host.view.night.entrants[entrant].withdrawn).toBeUndefined()
    await night.host.must({ type: 'withdraw', entrant })
    await night.playMatch()
    expect(await night.host.tries({ type: 'admitEntrant', entrant })).toBe('too-late')
  })

  test('admits a late comer, who predicts meanwhile', async () => {
    const night = await started({}, ['Åsa', 'Bo', 'Cia'])
    const late = await night.enter('Dan')
    await late.must(predict(night.playing()[0]))
    expect(drawnIn(late.view.night)).not.toContain(idOf(late))
    await night.host.must({ type: 'admitEntrant', entrant: idOf(late) })
    await night.playMatch()
    expect(night.playing()).toContain(late)
  })

  test('has room for 32 in the draw, and no more', async () => {
    const night = await openNight(['Åsa'])
    await night.start({ places: 31, format: 'winner-stays-on' })
    const admit = async (name) => night.host.tries({ type: 'admitEntrant', entrant: idOf(await night.enter(name)) })
    expect([await admit('Bo'), await admit('Cia')]).toEqual(['ok', 'table-full'])
  })

  test('puts a result right, which breaks off only a match that no longer fits', async () => {
    const night = await started()
    const giveTo = (phone, fight) => night.host.must({ type: 'correctResult', fight, winner: idOf(phone) })
    const [, firstLoser] = await night.playMatch()
    await giveTo(firstLoser, 1)
    expect(night.host.view.fight.number).toBe(2)

    const [, secondLoser] = await night.playMatch()
    await giveTo(secondLoser, 2)
    expect(night.host.view.fight).toMatchObject({ number: 4, called: true })
    expect(night.playing()).toEqual([firstLoser, secondLoser])

    await night.playMatch()
    await giveTo(secondLoser, 4)
    expect(podiumOf(night.host.view.night).slice(0, 2)).toEqual([[idOf(secondLoser)], [idOf(firstLoser)]])
  })

  test('P20 removes a lost phone, and a new one takes its place in mid-match by its name', async () => {
    const night = await started()
    const [lost] = night.playing()
    const name = nameOf(lost)
    await night.host.must({ type: 'removePlayer', phone: lost.view.phone.id })
    const heir = await night.enter(name)
    expect([heir.view.roster.f1.player, heir.view.roster.f1.name]).toEqual(['you', name])
    await heir.answer({ card: 'hold' })
  })

  test('ends the night early, and the podium goes by the results so far', async () => {
    const night = await started({ format: 'winner-stays-on', lives: 3 })
    const [winner] = await night.playMatch()
    await night.host.must({ type: 'endNight' })
    expect([night.host.view.fight, podiumOf(night.host.view.night)[0]]).toEqual([undefined, [idOf(winner)]])
  })
})

describe('a night that is under way', () => {
  async function halfWay() {
    const night = await started()
    await idle(night)[0].must(predict(night.playing()[0]))
    await night.playMatch()
    return night
  }

  test('P1 survives a restart, and keeps a replay of each match', async () => {
    const night = await halfWay()
    const before = night.host.view.night
    await restartInOrder(night.server, [...night.phones, night.host])
    expect(night.host.view.night).toEqual(before)
    await night.playMatch()
    const [champion] = await night.playMatch()
    expect(podiumOf(champion.view.night)[0]).toEqual([idOf(champion)])
    const results = resultsOf(champion.view.night)
    expect(results).toHaveLength(3)
    for (const { number, between } of results) {
      const { first } = await champion.replay(number)
      const names = between.map((id) => champion.view.night.entrants[id].name)
      expect(Object.values(first.roster).map(({ name }) => name)).toEqual(names)
    }
  })

  test('P9 goes on from its archive, paused until the phones are back', async () => {
    const night = await halfWay()
    const archive = await night.archive()
    expect(JSON.stringify(archive)).not.toContain(night.phones[0].view.phone.id)
    const copy = await atNight(await night.imported(archive), FOUR)
    await copy.host.caughtUp()
    expect(copy.host.view).toMatchObject({ kind: 'night', night: night.host.view.night, fight: { paused: 'gm' } })
    expect(copy.host.view.match).toEqual(night.host.view.match)
    expect((await copy.host.replay(1)).status).toBe(200)
    expect(await (await copy.player()).tries({ type: 'accept' })).toBe('not-allowed')

    await copy.host.must({ type: 'pause', fight: 2, paused: false })
    await copy.playMatch()
    await copy.playMatch()
    expect(resultsOf(copy.host.view.night)).toHaveLength(3)
  })

  test('P12 has its predictions in an archive only once they have closed, and an import keeps them closed', async () => {
    const night = await started()
    const [[first, second], [seer]] = [night.playing(), idle(night)]
    await seer.must(predict(first))
    expect((await night.archive()).night.matches[0].predictions).toEqual({})
    for (const phone of [first, second]) await phone.answer({ card: 'hold' })

    const copy = await atNight(await night.imported(await night.archive()), FOUR)
    await copy.host.caughtUp()
    expect(await idle(copy)[0].tries(predict(second))).toBe('stale')
    await copy.host.must({ type: 'withdraw', entrant: idOf(second) })
    await copy.host.must({ type: 'endNight' })
    expect(leaderboardOf(copy.host.view.night)).toMatchObject([{ id: idOf(seer), right: 1 }])
  })

  test.each([
    ['night.terms', (night) => (night.terms = 'constructor')],
    ['night.entrants.e1.duellist', (night) => (night.entrants.e1.duellist = 'thor')],
    ['night.plan.bracket', (night) => night.plan.bracket.push('e1')],
    ['night.plan', (night) => (night.plan.bracket = [night.plan.bracket, 'e1'])],
    ['night.matches[0].winner', (night) => (night.matches[0].winner = 'e9')],
    ['night.matches', (night) => night.matches.pop()],
  ])('P15 is refused from an archive with a bad %s', async (field, spoil) => {
    const night = await halfWay()
    const archive = await night.archive()
    spoil(archive.night)
    const { refusal } = await night.server.post('/api/archives', archive, bearer(makeKey()))
    expect(refusal.message).toContain(`${field}:`)
  })
})
