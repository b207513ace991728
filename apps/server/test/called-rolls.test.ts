import { SYSTEM_IDS } from '@holmgang/rules'
import { describe, expect, test } from 'vitest'
import { ARVE, ERIK, eventsOf, fighterOf, latestStep, loadedDice, openTable, restartInOrder } from './harness'

const HERE = { fight: 1, fighter: ARVE }
const WORDS = { type: 'words', text: 'I kick the brazier over' }
const ROLL = { type: 'rollCalled', ...HERE, expression: '2d6' }

async function calledOn(system = 'gard') {
  const { draw, load } = loadedDice()
  const table = await openTable({ system, draw })
  const { gm } = table
  // So that no blow of the fight's own lands while a test counts points.
  await gm.must({ type: 'pause', fight: 1, paused: true })
  const arve = await table.player(ARVE)
  async function call() {
    await arve.must({ type: 'ask', ...HERE, request: WORDS })
    await gm.must({ type: 'callRoll', ...HERE, expression: '2d6 embers', request: WORDS })
  }
  await call()
  const apply = (as, total) => ({ type: 'applyRoll', ...HERE, total, target: ERIK, as })
  return { table, gm, arve, load, call, apply }
}

describe.each(SYSTEM_IDS)('in %s', (system) => {
  test('the player rolls what the GM calls for, and it is applied as damage, undone, and applied as healing', async () => {
    const { table, gm, arve, load, call, apply } = await calledOn(system)
    const unhurt = fighterOf(gm, ERIK)
    load(3, 4)
    await arve.must(ROLL)
    const made = { expression: '2d6', label: 'embers', faces: [3, 4], total: 7 }
    expect(arve.view.fight.calledRolls).toEqual({ [ARVE]: made })
    expect(arve.state.story.at(-1).notes).toMatchObject([{ type: 'rolled', roll: made }])
    expect(await gm.tries(apply('healing', 7))).toBe('bad-ruling')

    await gm.must(apply('damage', 7))
    expect([gm.view.fight.requests, gm.view.fight.calledRolls]).toEqual([{}, undefined])
    expect(gm.state.story.at(-1).events).not.toEqual([])
    expect(fighterOf(gm, ERIK)).not.toEqual(unhurt)
    expect(await gm.tries(apply('damage', 7))).toBe('stale')
    const step = latestStep(gm, ERIK)
    await gm.must({ type: 'undo', fight: 1, steps: [step] })
    expect(fighterOf(gm, ERIK)).toEqual(unhurt)

    await gm.must({ type: 'redo', fight: 1, step })
    // Gard's damage has worn only Guard, which healing does not bring back.
    if (system === 'gard') await table.adjust(ERIK, 'bodyPoints', 5)
    const hurt = fighterOf(gm, ERIK)
    await call()
    await gm.must({ ...ROLL, faces: [6, 6] })
    await gm.must(apply('healing', 12))
    expect(fighterOf(gm, ERIK)).not.toEqual(hurt)
  })
})

test('a roll is made once, and not for a call that has been replaced', async () => {
  const { gm, arve } = await calledOn()
  await gm.must({ type: 'callRoll', ...HERE, expression: 'd20' })
  expect(await arve.tries(ROLL)).toBe('stale')
  await arve.must({ ...ROLL, expression: 'd20' })
  expect(await arve.tries({ ...ROLL, expression: 'd20' })).toBe('stale')
})

test('faces are taken only from one who uses real dice, and must fit them', async () => {
  const { arve } = await calledOn()
  expect(await arve.tries({ ...ROLL, faces: [6, 6] })).toBe('illegal-answer')
  await arve.must({ type: 'control', fighters: [ARVE], dice: 'next' })
  expect((await arve.send({ ...ROLL, faces: [6, 7] })).refusal.message).toBe('faces: a d6 cannot show 7')
  await arve.must({ ...ROLL, faces: [6, 5] })
  expect([arve.view.fight.calledRolls[ARVE].total, arve.view.roster[ARVE].dice]).toEqual([11, undefined])
})

test('a call outlasts a restart and bad dice, and goes with its request', async () => {
  const { table, gm, arve } = await calledOn()
  expect((await gm.send({ type: 'callRoll', ...HERE, expression: 'lots' })).refusal.message).toMatch(/^expression: /)
  await restartInOrder(table.server, [gm, arve])
  expect(arve.view.fight).toMatchObject({ calledRolls: { [ARVE]: { expression: '2d6' } } })
  await gm.must({ type: 'settleRequest', ...HERE, granted: true, request: gm.view.fight.requests[ARVE] })
  expect(gm.view.fight.calledRolls).toBeUndefined()
  expect(await gm.tries({ type: 'callRoll', ...HERE, expression: 'd6' })).toBe('stale')
})

test('P12 a veiled target’s points stay hidden, and the archive keeps the roll', async () => {
  const { table, gm, arve, apply } = await calledOn()
  await gm.must({ ...ROLL, faces: [1, 2] })
  await gm.must(apply('damage', 3))
  await arve.caughtUp()
  expect(eventsOf(gm, 'adjusted')[0]).toHaveProperty('to')
  expect(eventsOf(arve, 'altered')).toEqual([{ type: 'altered', fighter: ERIK }])
  expect(JSON.stringify(arve.state.story.at(-1).events)).not.toMatch(/"(from|to)"/)
  const copy = await table.imported(await table.archive())
  expect(JSON.stringify(copy.gm.state.story)).toContain('embers')
})
