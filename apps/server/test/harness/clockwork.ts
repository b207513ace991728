import { makeKey } from '@holmgang/client'
import pino from 'pino'
import { expect, onTestFinished, vi } from 'vitest'
import { Peers } from '../../src/cluster/peers'
import { makeRates } from '../../src/http/rates'
import { Capacity } from '../../src/store/capacity'
import { audienceOf } from '../../src/table/audience'
import { Tables } from '../../src/table/tables'
import { joined } from '../../src/table/view/view'
import { loadedDice } from './dice'
import { freshStore, storeAt } from './stores'

/** A table with a real store, no sockets and a clock that the test turns. Its maker is there at the start. */
export async function openClockwork(kind = 'duel', sample = 'gard', wanted = {}) {
  const store = await storeAt(await freshStore('sqlite'))
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'] })
  onTestFinished(() => void vi.useRealTimers())
  const { draw, load } = loadedDice()
  let sent = 0
  const services = {
    store,
    capacity: new Capacity(store),
    rates: makeRates(1),
    draw,
    peers: new Peers(),
    outlet: { send: () => (sent += 1), retell() {}, dismiss() {} },
    log: pino({ level: 'silent' }),
  }
  const key = makeKey()
  let tables = new Tables(services)
  const { value: made } = await tables.create({ key, name: 'The holm', sample, kind, ...wanted })
  const present = new Set()

  async function attendee(credentials) {
    const audience = audienceOf(credentials)
    let [hold, feed] = []
    const one = {
      get view() {
        return joined(feed)
      },
      async arrive() {
        hold = await tables.hold(credentials)
        feed = hold.table.join(audience)
        present.add(one)
      },
      leave() {
        present.delete(one)
        hold.table.leave(feed)
        hold.release()
      },
      send: (command) => hold.table.submit(audience, { id: makeKey(8), command }),
      must: async (command) => expect(await one.send(command)).toEqual({ ok: true }),
      prompt: (fighter) => one.view.fight.prompts.find((prompt) => !fighter || prompt.fighter === fighter),
      answer: (answer, fighter) => one.must({ type: 'answer', prompt: one.prompt(fighter).id, answer }),
      story: () => new Promise((resolve) => hold.table.snapshot(feed, ({ value }) => resolve(value.story))),
    }
    await one.arrive()
    return one
  }

  return {
    store,
    load,
    ...(kind === 'challenge'
      ? { maker: await attendee({ role: 'player', code: made.code, key }) }
      : { gm: await attendee({ role: 'gm', table: made.table, key }) }),
    async player(fighter) {
      const player = await attendee({ role: 'player', code: made.code, key: makeKey() })
      const ways = { challenge: { type: 'accept' }, night: { type: 'enter', name: fighter, duellist: 'ulf' } }
      await player.must(ways[kind] ?? { type: 'takeSeat', fighter })
      return player
    },
    /** Turns the clock. What falls due on the way is done at the end, with any beats that are due by then. */
    async pass(ms) {
      vi.advanceTimersByTime(ms)
      for (let before = -1; before !== sent; vi.advanceTimersByTime(0)) {
        before = sent
        await tables.idle()
      }
    },
    /** Everyone leaves, and nothing is kept but the store. */
    async restart() {
      for (const one of [...present]) one.leave()
      await tables.idle()
      tables = new Tables(services)
    },
  }
}
