import { describe, expect, test } from 'vitest'
import { ARVE, ERIK, openTable } from './harness'

const plays = (gm, fighter, card) => gm.tries({ type: 'answer', prompt: gm.prompt(fighter).id, answer: { card } })

describe('G9 when a hero says the card aloud', () => {
  test('the GM must seal the enemy’s first', async () => {
    const { gm } = await openTable()
    expect(gm.prompt(ARVE).barred).toBe('enemy-first')
    expect(await plays(gm, ARVE, 'advance')).toBe('enemy-first')
  })

  test('the enemy’s card then locks, even across a restart, and turns over with the spoken one', async () => {
    const { gm, server } = await openTable()
    expect(await plays(gm, ERIK, 'retreat')).toBe('ok')
    await server.restart()
    expect(await plays(gm, ERIK, 'advance')).toBe('locked')
    expect([gm.prompt(ARVE).barred, gm.prompt(ERIK).barred]).toEqual([undefined, 'locked'])

    expect(await plays(gm, ARVE, 'hold')).toBe('ok')
    expect(gm.state.fresh.events[0].cards).toEqual(['hold', 'retreat'])
  })

  test('and the enemy has a phone, the GM may enter it at any time', async () => {
    const table = await openTable()
    await table.player(ERIK)
    expect(await plays(table.gm, ARVE, 'advance')).toBe('ok')
  })
})

test('G9 against a phone the GM may change the enemy’s card, until the GM takes that seat back', async () => {
  const table = await openTable()
  const { gm } = table
  await table.player(ARVE)
  expect([await plays(gm, ERIK, 'hold'), await plays(gm, ERIK, 'advance')]).toEqual(['ok', 'ok'])
  await gm.must({ type: 'freeSeat', fighter: ARVE })
  expect(await plays(gm, ERIK, 'retreat')).toBe('locked')
})
