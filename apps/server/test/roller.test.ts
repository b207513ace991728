import { expect, test } from 'vitest'
import { ARVE, atSwordsLength, built, openTable } from './harness'

const roll = (expression, secret) => ({ type: 'roll', expression, secret })

test('an open roll is shown to everyone under its roller’s name, and is logged', async () => {
  const { table, arve, load } = await atSwordsLength()
  load(3, 4)
  await arve.must(roll(' 2d6+1 '))
  const rolled = { by: 'Arve', expression: '2d6+1', faces: [3, 4], total: 8 }
  const { view, story } = (await table.spectator()).state
  expect([view.rolls, story.at(-1).notes]).toEqual([[rolled], [{ type: 'rolled', roll: rolled }]])
})

test('P12 a secret roll is the GM’s alone, and pushes no open roll out of the latest five', async () => {
  const { gm, arve } = await atSwordsLength()
  for (const sides of [2, 4, 6, 8, 10, 12]) await gm.must(roll(`d${sides}`))
  await gm.must(roll('d20', true))
  expect(gm.view.gm.secretRolls).toMatchObject([{ expression: 'd20' }])
  expect((await arve.caughtUp()).rolls.map(({ expression }) => expression)).toEqual(['d4', 'd6', 'd8', 'd10', 'd12'])
  expect(await arve.tries(roll('d20', true))).toBe('not-allowed')
})

test('the built server’s dice do not repeat when it is started again', async () => {
  const { server, gm } = await openTable({ launch: built })
  await gm.must(roll('20d20'))
  await server.restart()
  await gm.must(roll('20d20'))
  const [first, second] = (await gm.caughtUp()).rolls.map(({ faces }) => faces)
  expect([first.length, second.length]).toEqual([20, 20])
  expect(second).not.toEqual(first)
})

test('the roller works between fights, and says what is wrong with an expression', async () => {
  const table = await openTable()
  const arve = await table.player(ARVE)
  await table.gm.must({ type: 'closeFight', fight: 1 })
  await arve.must(roll('1T10 (ÖP 9-10)'))
  expect((await arve.send(roll('2d'))).refusal).toEqual({ code: 'invalid', message: expect.stringMatching(/\w/) })
  expect(arve.view.rolls).toHaveLength(1)
})

test('a label is kept apart from the notation, in the log and through an archive', async () => {
  const { table, arve, load } = await atSwordsLength()
  load(12)
  await arve.must(roll('/r 1d20+5 attack'))
  const rolled = { by: 'Arve', expression: '1d20+5', label: 'attack', faces: [12], total: 17 }
  expect(arve.view.rolls).toEqual([rolled])
  const copy = await table.imported(await table.archive())
  expect((await copy.archive()).fight.log.at(-1).notes).toEqual([{ type: 'rolled', roll: rolled }])
  expect(await arve.tries(roll('1d20 attack +5'))).toBe('invalid')
})
