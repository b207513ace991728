import { expect, test } from 'vitest'
import { ARVE, ERIK, openTable, roundOf } from './harness'

const card = (player, name) => ({ type: 'answer', prompt: player.prompt().id, answer: { card: name } })

test('P3 two cards and a GM’s edit in one tick all count', async () => {
  const table = await openTable()
  const [arve, erik] = [await table.player(ARVE), await table.player(ERIK)]
  await Promise.all([
    arve.must(card(arve, 'advance')),
    table.adjust(ERIK, 'bodyPoints', 9),
    erik.must(card(erik, 'advance')),
  ])
  const { fight } = await table.gm.caughtUp()
  expect(fight.scene.fighters[ERIK].bodyPoints.now).toBe(9)
  expect(table.gm.state.story.flatMap(({ events }) => events)).toContainEqual(
    expect.objectContaining({ type: 'revealed', cards: ['advance', 'advance'] }),
  )
})

test('P3 of two phones that reach for one seat, one gets it and the other is told why not', async () => {
  const table = await openTable()
  const phones = [await table.player(), await table.player()]
  const results = await Promise.all(phones.map((phone) => phone.tries({ type: 'takeSeat', fighter: ARVE })))
  expect(results.toSorted()).toEqual(['ok', 'seat-taken'])
})

test('P3 a card tapped offline in round 3 is refused in round 4, with a reason', async () => {
  const table = await openTable()
  const arve = await table.player(ARVE)
  const otherTab = await table.server.connect(arve.credentials)
  const bothRetreat = async () => {
    await table.gm.answer({ card: 'retreat' })
    await otherTab.answer({ card: 'retreat' })
  }
  await bothRetreat()
  await bothRetreat()
  await arve.caughtUp()
  expect(roundOf(arve)).toBe(3)

  arve.line.down()
  await arve.until(({ status }) => status === 'offline')
  const ack = arve.send(card(arve, 'advance'))
  await bothRetreat()
  arve.line.up()

  expect((await ack).refusal).toEqual({ code: 'stale', message: expect.stringContaining('moved on') })
  expect(roundOf(arve)).toBe(4)
  expect(arve.prompt().answer).toBeUndefined()
})

test('P3 a ruling meant for the last fight does not touch the rematch', async () => {
  const table = await openTable()
  const late = table.ruling({ type: 'adjust', fighter: ARVE, track: 'guard', to: 1 })
  await table.adjust(ERIK, 'bodyPoints', 0)
  await table.gm.must({ type: 'rematch', fight: 1 })
  expect(await table.gm.tries(late)).toBe('stale')
  expect(await table.gm.tries({ type: 'closeFight', fight: 1 })).toBe('stale')
})

test('P3 a player whose prompt a ruling takes away is told so', async () => {
  const table = await openTable()
  const erik = await table.player(ERIK)
  const late = card(erik, 'hold')
  await table.adjust(ARVE, 'bodyPoints', 0)
  expect(await erik.tries(late)).toBe('stale')
  expect(erik.state.fresh.withdrawn).toContain(ERIK)
})
