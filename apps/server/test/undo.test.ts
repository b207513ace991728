import { describe, expect, test } from 'vitest'
import {
  ARVE,
  asked,
  atSwordsLength,
  ERIK,
  eventsOf,
  fighterOf,
  latestStep,
  openTable,
  roundOf,
  TROLL,
} from './harness'

const undo = (...steps) => ({ type: 'undo', fight: 1, steps })
const redo = (step) => ({ type: 'redo', fight: 1, step })
const pointsOf = (client, id) => [fighterOf(client, id).guard.now, fighterOf(client, id).bodyPoints.now]

/** Erik has Guard 3 and 20 body points, and Arve's blow does 9 + 1, less 2 for armour. */
async function afterTheBlow() {
  const duel = await atSwordsLength()
  const { table, gm, arve, load, bothHold } = duel
  await table.adjust(ERIK, 'guard', 3)
  await table.adjust(ERIK, 'bodyPoints', 20)
  await bothHold()
  await arve.answer({ action: 'attack' })
  const before = (await gm.caughtUp()).fight
  load(5, 20, 9, 1)
  await gm.answer({ reaction: 'defend' })
  expect(pointsOf(gm, ERIK)).toEqual([0, 15])
  return { ...duel, before, after: gm.view.fight, blow: latestStep(gm) }
}

describe.each([
  ['on one server', () => undefined],
  ['across restarts', async ({ server, gm }) => (await server.restart()) ?? gm.caughtUp()],
])('P7 %s', (_, meanwhile) => {
  test('Guard 3 and 20 body points take 8, and undo restores both', async () => {
    const { table, gm, arve, before, blow } = await afterTheBlow()
    await meanwhile(table)
    await gm.must(undo(blow))
    await meanwhile(table)

    expect(pointsOf(gm, ERIK)).toEqual([3, 20])
    expect(gm.view.fight.scene).toEqual(before.scene)
    expect(asked(gm)).toEqual(['f2 reaction'])
    expect(gm.prompt().id).not.toBe(before.prompts[0].id)
    await arve.caughtUp()
    expect(arve.state.story.at(-1).notes).toEqual([{ type: 'undone', fighters: [ARVE, ERIK], steps: [blow] }])
    expect(eventsOf(arve, 'hurt')).toHaveLength(1)
  })

  test('redo brings back the same faces', async () => {
    const { table, gm, load, after, blow } = await afterTheBlow()
    const { events } = gm.state.fresh
    await gm.must(undo(blow))
    await meanwhile(table)
    load(20, 1)
    await gm.must(redo(blow))

    expect(gm.state.fresh).toMatchObject({ notes: [{ type: 'redone', steps: [blow] }], events })
    expect(gm.view.fight).toMatchObject({ scene: after.scene, rewound: [] })
    expect(gm.view.gm.undone).toEqual([])
  })
})

test('P7 a step is undone once, and cannot be redone after something else has happened', async () => {
  const { gm, blow } = await afterTheBlow()
  await gm.must(undo(blow))
  expect(await gm.tries(undo(blow))).toBe('stale')
  await gm.answer({ reaction: 'counter' })
  expect(await gm.tries(redo(blow))).toBe('stale')
})

test('P7 the last blow can be undone, and the fight goes on', async () => {
  const { table, gm, arveAttacks } = await atSwordsLength()
  await table.adjust(ERIK, 'bodyPoints', 1)
  await arveAttacks(1, 20, 8)
  expect(gm.view.fight.outcome).toEqual({ winner: 'heroes' })
  await gm.must(undo(latestStep(gm)))
  expect([gm.view.fight.outcome, asked(gm)]).toEqual([undefined, ['f2 reaction']])
})

test('P7 cards played after an undo are secret again', async () => {
  const { table, gm, arve, bothHold } = await atSwordsLength()
  const old = arve.prompt().id
  await bothHold()
  await gm.caughtUp()
  await gm.must(undo(latestStep(gm)))
  expect(asked(gm)).toEqual(['f1 card', 'f2 card'])
  expect(await arve.tries({ type: 'answer', prompt: old, answer: { card: 'hold' } })).toBe('stale')

  const wire = await table.server.wire(gm.credentials)
  await arve.answer({ card: 'retreat' })
  await wire.ask('sync', -1)
  expect(asked(wire.heard.at(-2)[1])).toEqual(['f2 card'])
  expect(JSON.stringify(wire.heard)).not.toContain('"card@f2":"retreat"')
})

describe('P7 after an undo', () => {
  test('orders and the autopilot wait until someone acts', async () => {
    const { table, gm, arve } = await atSwordsLength()
    await table.control(ERIK, { pilot: 'steady' })
    await arve.answer({ card: 'advance' })
    await gm.caughtUp()
    await gm.must(undo(latestStep(gm)))
    await arve.must({ type: 'giveOrders', fighter: ARVE, orders: { action: 'attack', reaction: 'defend' } })
    expect([asked(arve), arve.view.fight.rewound.toSorted()]).toEqual([
      ['f1 card', 'f2 card'],
      [ARVE, ERIK],
    ])

    await arve.answer({ card: 'hold' })
    expect([roundOf(arve), arve.view.fight.rewound]).toEqual([2, []])
  })

  test('the GM can let the sub-fight go on by itself', async () => {
    const { table, gm, blow } = await afterTheBlow()
    await table.control(ERIK, { pilot: 'steady' })
    await gm.must(undo(blow))
    expect(asked(gm)).toEqual(['f2 reaction'])
    await gm.must({ type: 'pause', fight: 1, paused: false, fighter: ERIK })
    expect(roundOf(gm)).toBe(2)
  })

  test('the server does not roll in the place of a face that was mistyped', async () => {
    const { table, gm, arve, arveAttacks } = await atSwordsLength()
    await table.control(ARVE, { dice: 'next' })
    await arveAttacks(20)
    await arve.answer({ attack: 19 })
    await gm.caughtUp()
    await gm.must(undo(latestStep(gm)))
    expect(asked(gm)).toEqual(['f1 attack', 'f2 defence'])

    await arve.answer({ attack: 9 })
    expect(eventsOf(arve, 'exchanged').map(({ rolls }) => rolls[0].faces)).toEqual([[19], [9]])
  })
})

describe('P7 in a battle', () => {
  /** Arve and Björn have each played a round against the autopilot, and Canut has sealed a card against the GM. */
  async function battle() {
    const table = await openTable({ kind: 'battle' })
    const { gm } = table
    const [arve, bjorn, canut] = [await table.player('f1'), await table.player('f2'), await table.player('f3')]
    await table.control('f7', { pilot: 'off' })
    for (const player of [arve, bjorn]) await player.answer({ card: 'retreat' })
    await canut.answer({ card: 'advance' })
    await gm.caughtUp()
    return { table, gm, canut }
  }

  test('other sub-fights and their sealed cards stand', async () => {
    const { gm, canut } = await battle()
    const others = ({ fight: { scene, waiting } }) => [
      Object.values(scene.subFights).slice(1),
      waiting.filter(({ fighter }) => !['f1', 'f5'].includes(fighter)),
    ]
    const [before, sealed] = [others(gm.view), canut.prompt()]
    await gm.must(undo(latestStep(gm, 'f1')))

    expect(asked(gm)).toEqual(expect.arrayContaining(['f1 card', 'f5 card']))
    expect(others(gm.view)).toEqual(before)
    await canut.caughtUp()
    expect(canut.prompt()).toEqual({ ...sealed, answer: { 'card@f7': 'advance' } })
  })

  test('an undo that a later join stands on names that step, and both can be undone together', async () => {
    const { table, gm } = await battle()
    const round = latestStep(gm, 'f1')
    await gm.must(table.ruling({ type: 'join', fighter: 'f8', opponent: 'f1' }))
    const join = latestStep(gm, 'f8')
    const before = gm.view

    expect((await gm.send(undo(round))).refusal).toEqual({
      code: 'entangled',
      message: expect.stringContaining(`${join}`),
    })
    expect(gm.view).toEqual(before)
    await gm.must(undo(round, join))
    expect(['f1', 'f8'].map((id) => roundOf(gm, id))).toEqual([1, 1])
    expect(await gm.tries(redo(join))).toBe('entangled')
    for (const step of [round, join]) await gm.must(redo(step))
    expect(gm.view.fight.scene).toEqual(before.fight.scene)
  })

  test('the log never says that a step was undone which was not', async () => {
    const { gm } = await battle()
    const steps = ['f1', 'f2'].map((id) => latestStep(gm, id))
    await gm.send(undo(...steps))
    const told = gm.state.story.flatMap(({ notes = [] }) => notes.flatMap((note) => note.steps ?? []))
    expect(told).toEqual(steps.filter((step) => !gm.view.gm.steps[step]))
  })

  test('a fighter who was brought in goes back to the reserve', async () => {
    const { gm } = await battle()
    await gm.must({ type: 'bringIn', fight: 1, fighter: TROLL })
    expect(gm.view.roster[TROLL].status).toBe('standing')
    await gm.must(undo(latestStep(gm, TROLL)))
    expect([fighterOf(gm, TROLL), gm.view.roster[TROLL].reserved]).toEqual([undefined, true])
    await gm.must({ type: 'bringIn', fight: 1, fighter: TROLL })
  })
})
