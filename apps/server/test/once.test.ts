import { describe, expect, test } from 'vitest'
import { ARVE, ERIK, openTable, roundOf, sheet } from './harness'

const addTyra = { type: 'saveFighter', system: 'gard', sheet: sheet('Tyra') }
const namesIn = (view) => Object.values(view.gm.library).map((entry) => entry.sheet.name)

describe('P2 a command takes effect once', () => {
  test.each([
    ['when the connection drops', ({ gm }) => gm.line.drop()],
    [
      'across a restart',
      async ({ gm, server }) => {
        gm.line.down()
        await server.restart()
        gm.line.up()
      },
    ],
  ])('if its ack is lost %s', async (_, mishap) => {
    const table = await openTable({ empty: true })
    const { gm, server } = table
    const otherTab = await server.connect(gm.credentials)

    gm.line.delayReplies()
    const ack = gm.send(addTyra)
    await otherTab.until(({ view }) => namesIn(view).length === 1)
    expect(gm.state.unacknowledged).toEqual([addTyra])
    await mishap(table)

    expect(await ack).toEqual({ ok: true })
    expect(namesIn(await gm.caughtUp())).toEqual(['Tyra'])
  })

  test('if it comes on two connections at once', async () => {
    const { gm, server } = await openTable({ empty: true })
    const wires = [await server.wire(gm.credentials), await server.wire(gm.credentials)]
    const acks = await Promise.all(wires.map((wire) => wire.send(addTyra, 'same')))
    expect(acks).toEqual([{ ok: true }, { ok: true }])
    expect(namesIn(await gm.caughtUp())).toEqual(['Tyra'])
  })

  test('so a resent card that ended the round is acknowledged, and no die is rolled again', async () => {
    const table = await openTable()
    const { gm, server } = table
    const arve = await table.player(ARVE)
    await gm.answer({ card: 'hold' })
    const card = { type: 'answer', prompt: arve.prompt().id, answer: { card: 'advance' } }
    await (await server.wire(arve.credentials)).send(card, 'card')
    await gm.caughtUp()
    const { story } = gm.state

    await server.restart()
    const again = await server.wire(arve.credentials)
    expect(await again.send(card, 'card')).toEqual({ ok: true })
    await gm.caughtUp()
    expect(story).toHaveLength(1)
    expect(gm.state.story).toEqual(story)
  })

  test('so a late copy of a card does not replace the card that replaced it', async () => {
    const table = await openTable()
    const arve = await table.player(ARVE)
    const wire = await table.server.wire(arve.credentials)
    const play = (card) => wire.send({ type: 'answer', prompt: arve.prompt().id, answer: { card } }, card)
    for (const card of ['advance', 'retreat', 'advance']) expect(await play(card)).toEqual({ ok: true })
    await arve.caughtUp()
    expect(arve.prompt().answer).toMatchObject({ 'card@f2': 'retreat' })
  })

  test('so a card tapped twice is not played in the next round too', async () => {
    const table = await openTable()
    const arve = await table.player(ARVE)
    await table.gm.answer({ card: 'retreat' })
    const card = { type: 'answer', prompt: arve.prompt().id, answer: { card: 'retreat' } }
    expect(await Promise.all([arve.tries(card), arve.tries(card)])).toEqual(['ok', 'stale'])
    expect(roundOf(arve)).toBe(2)
    expect(arve.view.fight.waiting.map(({ sealed }) => sealed)).toEqual([false, false])
  })
})

test('P2 one sender’s id does not use up another’s', async () => {
  const table = await openTable()
  for (const fighter of [ARVE, ERIK]) {
    await (await table.server.wire(table.asPlayer())).send({ type: 'takeSeat', fighter }, 'first')
  }
  const { roster } = await table.gm.caughtUp()
  expect([roster[ARVE].player, roster[ERIK].player]).toEqual(['phone', 'phone'])
})
