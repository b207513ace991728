import { describe, expect, test } from 'vitest'
import { ARVE, ERIK, fighterOf, openTable, sheet } from './harness'

const adding = (sheets) => ({ type: 'addFighters', system: 'gard', sheets })
const namesIn = ({ gm }) => Object.values(gm.library).map((entry) => entry.sheet.name)
const thralls = (count) => Array.from({ length: count }, (_, index) => sheet(`Thrall ${index + 1}`, { wounds: 3 }))

describe('a roster', () => {
  test('is added whole or not at all, and the refusal names the sheet', async () => {
    const { gm } = await openTable({ empty: true })
    const { refusal } = await gm.send(adding([sheet('Tyra'), sheet('Ketil', { agility: 'high' })]))
    expect([refusal.message, gm.view.gm.library]).toEqual([expect.stringMatching(/^sheets\[1\]\.agility/), {}])
    await gm.must(adding([sheet('Tyra'), sheet('Ketil')]))
    expect(namesIn(gm.view)).toEqual(['Tyra', 'Ketil'])
  })

  test('of 2,000 sheets goes over HTTP whole or not at all, and P2 once', async () => {
    const table = await openTable({ empty: true })
    const sheets = thralls(2000)
    const spoiled = await table.post(adding(sheets.with(1999, { name: 'Half' })))
    expect(spoiled).toMatchObject({ status: 400, ok: false, refusal: { message: expect.stringContaining('[1999]') } })
    expect(namesIn(await table.gm.caughtUp())).toEqual([])

    for (const _ of ['sent', 'sent again'])
      expect(await table.post(adding(sheets), 'id')).toEqual({ status: 200, ok: true })
    await table.gm.must({ type: 'passDays', days: 1 })
    await table.server.restart()
    expect(namesIn(await table.gm.caughtUp())).toEqual(sheets.map(({ name }) => name))
    expect(table.gm.view.gm.library.f2000.sheet.wounds).toBe(2)
  })

  test('that would overfill the library adds nobody', async () => {
    const table = await openTable()
    expect((await table.post(adding(thralls(1999)))).refusal.code).toBe('library-full')
    expect(namesIn(await table.gm.caughtUp())).toEqual(['Arve', 'Erik'])
  })
})

test('a copy takes the first free number, within the longest name, and has neither wounds nor the note', async () => {
  const table = await openTable({ empty: true })
  const { gm } = table
  await gm.must(adding([sheet('Goblin', { wounds: 30, dead: true }), sheet('Goblin 3'), sheet('𐌰'.repeat(80))]))
  await gm.must({ type: 'noteFighter', fighter: 'f1', note: 'Has the key' })
  for (const fighter of ['f1', 'f2', 'f3']) await gm.must({ type: 'copyFighter', fighter })
  expect(namesIn(gm.view).slice(3)).toEqual(['Goblin 2', 'Goblin 4', `${'𐌰'.repeat(75)} 2`])
  expect(gm.view.gm.library.f4).toEqual({
    ...gm.view.gm.library.f2,
    id: 'f4',
    sheet: { ...gm.view.gm.library.f2.sheet, name: 'Goblin 2' },
  })
})

test('a note can be written in a fight, outlasts it and an edit of the sheet, and can be cleared', async () => {
  const { gm } = await openTable()
  await gm.must({ type: 'noteFighter', fighter: ERIK, note: 'Owes Arve money' })
  await gm.must({ type: 'closeFight', fight: 1 })
  await gm.must({ type: 'saveFighter', fighter: ERIK, system: 'gard', sheet: sheet('Erik') })
  expect(gm.view.gm.library[ERIK].note).toBe('Owes Arve money')
  await gm.must({ type: 'noteFighter', fighter: ERIK, note: '' })
  expect(gm.view.gm.library[ERIK]).not.toHaveProperty('note')
})

describe('a prepared encounter', () => {
  async function prepared() {
    const table = await openTable()
    const wolf = await table.add(sheet('Wolf', { side: 'enemies' }))
    const cub = await table.add(sheet('Cub', { side: 'enemies' }))
    const pairs = [ERIK, wolf].map((enemy) => ({ between: [ARVE, enemy], distance: 'pole' }))
    const lineup = {
      system: 'gard',
      fighters: [ARVE, ERIK, wolf],
      reserve: [cub],
      pairs,
      settings: { time: 'separate' },
    }
    await table.gm.must({ type: 'saveEncounter', name: 'The ford', ...lineup })
    await table.gm.must({ type: 'closeFight', fight: 1 })
    return { gm: table.gm, wolf, cub, lineup }
  }
  async function start(gm) {
    const [{ name: _, ...lineup }] = gm.view.gm.encounters
    await gm.must({ type: 'startFight', ...lineup })
  }

  test('starts with its pairs, settings and reserve', async () => {
    const { gm, cub } = await prepared()
    await start(gm)
    const { settings, subFights } = gm.view.fight.scene
    expect([settings.time, gm.view.roster[cub].reserved, fighterOf(gm, cub)]).toEqual(['separate', true, undefined])
    expect(Object.values(subFights)).toMatchObject([{ pairs: [{ distance: 'pole' }, { distance: 'pole' }] }])
  })

  test('can still be started when some of its fighters have been removed', async () => {
    const { gm, wolf, cub } = await prepared()
    for (const fighter of [wolf, cub]) await gm.must({ type: 'removeFighter', fighter })
    await start(gm)
    expect(Object.keys(gm.view.roster)).toEqual([ARVE, ERIK])
  })

  test('is replaced by one of the same name, takes no stranger, and can be removed', async () => {
    const { gm, lineup } = await prepared()
    const save = (fighters) => ({ type: 'saveEncounter', name: 'The ford', ...lineup, fighters })
    expect([await gm.tries(save(['f99'])), await gm.tries(save([ARVE]))]).toEqual(['no-such-fighter', 'ok'])
    expect(gm.view.gm.encounters).toMatchObject([{ fighters: [ARVE] }])
    await gm.must({ type: 'removeEncounter', name: 'The ford' })
    expect(gm.view.gm.encounters).toEqual([])
  })

  test('leaves alone one of the same name in another system', async () => {
    const { gm } = await prepared()
    const systems = () => gm.view.gm.encounters.map(({ system }) => system)
    const inVeus = { name: 'The ford', system: 'veus' }
    await gm.must({ type: 'saveEncounter', ...inVeus, fighters: [] })
    expect(systems()).toEqual(['gard', 'veus'])
    await gm.must({ type: 'removeEncounter', ...inVeus })
    expect(systems()).toEqual(['gard'])
    await gm.must({ type: 'saveEncounter', ...inVeus, fighters: [] })
    await gm.must({ type: 'removeEncounter', name: 'The ford' })
    expect(systems()).toEqual(['veus'])
  })

  test('is not saved with pairs that could never start', async () => {
    const { gm, wolf, lineup } = await prepared()
    const saved = await gm.send({ type: 'saveEncounter', name: 'Brawl', ...lineup, pairs: [{ between: [ERIK, wolf] }] })
    expect(saved.refusal).toMatchObject({ code: 'bad-encounter', reason: { is: 'badPairs' } })
  })
})

describe('fighters whose names are in the library already', () => {
  const STRONGER = [sheet('Runa', { agility: 18 }), sheet('Tyra')]

  test.each([
    [undefined, ['Runa 10', 'Runa 18', 'Tyra 10']],
    ['skip', ['Runa 10', 'Tyra 10']],
    ['replace', ['Runa 18', 'Tyra 10']],
    ['number', ['Runa 10', 'Runa 2 18', 'Tyra 10']],
  ])('are added with duplicates: %s', async (duplicates, shelved) => {
    const table = await openTable({ empty: true })
    await table.add(sheet('Runa'))
    await table.gm.must({ type: 'addFighters', system: 'gard', sheets: STRONGER, duplicates })
    expect(Object.values(table.gm.view.gm.library).map(({ sheet }) => `${sheet.name} ${sheet.agility}`)).toEqual(
      shelved,
    )
  })

  test('are not replaced while they fight, and nobody else is added then', async () => {
    const { gm } = await openTable()
    const sheets = [sheet('Tyra'), sheet('Arve')]
    expect(await gm.tries({ type: 'addFighters', system: 'gard', sheets, duplicates: 'replace' })).toBe('in-fight')
    expect(Object.keys(gm.view.gm.library)).toEqual([ARVE, ERIK])
  })
})
