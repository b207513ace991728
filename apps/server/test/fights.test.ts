import { SYSTEM_IDS } from '@holmgang/rules'
import { describe, expect, test } from 'vitest'
import { ARVE, ERIK, fighterOf, openTable, sheet } from './harness'

const START = { type: 'startFight', system: 'gard', fighters: [ARVE, ERIK] }
const close = (gm) => gm.must({ type: 'closeFight', fight: gm.view.fight.number })
const sheetOf = (gm, id) => gm.view.gm.library[id].sheet

describe('a rematch', () => {
  test('waits until the fight is over', async () => {
    const { gm } = await openTable()
    expect(await gm.tries({ type: 'rematch', fight: 1 })).toBe('in-fight')
  })

  test('starts unhurt from the same distance, with the seats and the latest settings, and a new story', async () => {
    const table = await openTable()
    const { gm } = table
    const arve = await table.player(ARVE)
    await close(gm)
    await gm.must({ ...START, pairs: [{ between: [ARVE, ERIK], distance: 'pole' }] })
    const { scene, prompts } = gm.view.fight
    await gm.must(table.ruling({ type: 'settle', settings: { movement: 'extended' } }))
    await gm.must(table.ruling({ type: 'place', pair: [ARVE, ERIK], distance: 'body' }))
    await table.adjust(ERIK, 'bodyPoints', 0)
    expect(gm.view.fight.outcome).toEqual({ winner: 'heroes' })

    await gm.must({ type: 'rematch', fight: 2 })
    expect(gm.view.fight.scene).toEqual({ ...scene, settings: { ...scene.settings, movement: 'extended' } })
    expect(gm.view.fight.outcome).toBeUndefined()
    expect(gm.prompt().id).not.toBe(prompts[0].id)
    await arve.answer({ card: 'hold' })
    expect(arve.state.story).toEqual([])
  })

  test.each(SYSTEM_IDS)('in %s keeps what the GM changed on a sheet during the fight', async (system) => {
    const table = await openTable({ system })
    const { gm } = table
    const edited = { ...sheetOf(gm, ARVE), look: { hair: 'mohawk' } }
    await gm.must(table.ruling({ type: 'revise', fighter: ARVE, sheet: edited }))
    await gm.must({ type: 'rematch', fight: 1, now: true })
    expect([sheetOf(gm, ARVE), fighterOf(gm, ARVE).known.sheet]).toEqual([edited, edited])
  })

  test('keeps the wounds that an edited fighter brought along, and not those of the fight', async () => {
    const table = await openTable()
    const { gm } = table
    await table.adjust(ARVE, 'bodyPoints', 25)
    await close(gm)
    await gm.must(START)
    await table.adjust(ARVE, 'bodyPoints', 5)
    await gm.must(table.ruling({ type: 'revise', fighter: ARVE, sheet: { ...sheetOf(gm, ARVE), armour: 9 } }))
    await gm.must({ type: 'rematch', fight: 2, now: true })
    expect(sheetOf(gm, ARVE)).toMatchObject({ armour: 9, wounds: 3 })
  })
})

describe('G5 after a fight is closed', () => {
  test('wounds carry over to the next, and lost Guard does not', async () => {
    const table = await openTable()
    const { gm } = table
    await table.adjust(ARVE, 'bodyPoints', 20)
    await table.adjust(ARVE, 'guard', 3)
    await close(gm)
    expect(gm.view.fight).toBeUndefined()
    expect(sheetOf(gm, ARVE).wounds).toBe(8)

    await gm.must(START)
    expect(fighterOf(gm, ARVE)).toMatchObject({ bodyPoints: { now: 20, full: 28 }, guard: { now: 32, full: 32 } })
  })

  test('one who is out cannot fight until days have passed, and heals no further than whole', async () => {
    const table = await openTable()
    const { gm } = table
    await table.adjust(ERIK, 'bodyPoints', -2)
    await close(gm)
    expect((await gm.send(START)).refusal).toEqual({
      code: 'bad-encounter',
      message: expect.stringContaining('Erik'),
      reason: { is: 'fallen', name: 'Erik' },
    })

    await gm.must({ type: 'passDays', days: 3 })
    expect(sheetOf(gm, ERIK).wounds).toBe(25)
    await gm.must({ type: 'passDays', days: 100 })
    await gm.must(START)
    expect(fighterOf(gm, ERIK).bodyPoints.now).toBe(26)
  })

  test('the dead do not heal', async () => {
    const table = await openTable()
    const { gm } = table
    await table.adjust(ERIK, 'bodyPoints', 0)
    await gm.must(table.ruling({ type: 'declare', fighter: ERIK, status: 'dead' }))
    await close(gm)
    await gm.must({ type: 'passDays', days: 100 })
    expect(sheetOf(gm, ERIK)).toMatchObject({ wounds: 26, dead: true })
  })
})

test.each([
  START,
  { type: 'passDays', days: 1 },
  { type: 'removeFighter', fighter: ARVE },
  { type: 'saveFighter', fighter: ARVE, system: 'gard', sheet: sheet('Arve') },
])('$type waits until the fight has been closed', async (command) => {
  const { gm } = await openTable()
  expect(await gm.tries(command)).toBe('in-fight')
  await close(gm)
  expect(await gm.tries(command)).toBe('ok')
})

test('a fight is not started with a stranger, or with a setting that the system lacks', async () => {
  const { gm } = await openTable()
  await close(gm)
  expect(await gm.tries({ ...START, fighters: [ARVE, 'f9'] })).toBe('no-such-fighter')
  expect((await gm.send({ ...START, settings: { movement: 'flying' } })).refusal.message).toMatch(/^settings\.movement/)
})
