import { describe, expect, test } from 'vitest'
import { ARVE, asked, atSwordsLength, ERIK, openTable } from './harness'

const orders = (fighter, given) => ({ type: 'giveOrders', fighter, orders: given })

describe('standing orders', () => {
  test('answer in a fighter’s place, so that a round needs only its cards', async () => {
    const { gm, arve, bothHold } = await atSwordsLength()
    await arve.must(orders(ARVE, { action: 'attack' }))
    await gm.must(orders(ERIK, { reaction: 'counter' }))
    await bothHold()
    expect(arve.state.fresh.events).toContainEqual(expect.objectContaining({ type: 'exchanged', kind: 'counter' }))
    expect(asked(arve)).toEqual(['f1 card', 'f2 card'])
  })

  test('answer a prompt that is already open', async () => {
    const { arve, bothHold } = await atSwordsLength()
    await bothHold()
    expect(asked(arve)).toEqual(['f1 action'])
    await arve.must(orders(ARVE, { action: 'pass' }))
    expect(arve.state.fresh.events).toEqual([expect.objectContaining({ type: 'acted', action: 'pass' })])
    expect(asked(arve)).toEqual(['f2 reaction'])
  })

  test('can be taken back', async () => {
    const { arve, bothHold } = await atSwordsLength()
    await arve.must(orders(ARVE, { action: 'attack' }))
    await arve.must(orders(ARVE, {}))
    await bothHold()
    expect(asked(arve)).toEqual(['f1 action'])
  })

  test('are shown to their giver alone, and end with the seat', async () => {
    const { gm, arve, bothHold } = await atSwordsLength()
    await arve.must(orders(ARVE, { action: 'attack' }))
    expect(arve.view.roster[ARVE].orders).toEqual({ action: 'attack' })
    expect((await gm.caughtUp()).roster[ARVE].orders).toBeUndefined()

    await gm.must({ type: 'freeSeat', fighter: ARVE })
    expect(gm.view.roster[ARVE].orders).toBeUndefined()
    await arve.must({ type: 'takeSeat', fighter: ARVE })
    await bothHold()
    expect(asked(arve)).toEqual(['f1 action'])
  })

  test.each([{ card: 'hold' }, { action: 'counter' }, { constructor: 'attack' }])('cannot be %j', async (given) => {
    const { gm } = await openTable()
    expect(await gm.tries(orders(ERIK, given))).toBe('invalid')
  })
})
