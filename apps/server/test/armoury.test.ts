import { writePack } from '@holmgang/files/pack/write'
import { LIMITS } from '@holmgang/protocol'
import { SYSTEM_IDS, systemNamed } from '@holmgang/rules'
import { describe, expect, test } from 'vitest'
import { openTable, sheet } from './harness'

const HAMMER = { kind: 'weapon', name: 'Rune hammer', length: 'sword', skill: 'oneHanded', damage: '2d6+1' }
const MAIL = { kind: 'armour', name: 'Dwarf mail', armour: 6 }
const FROST = { kind: 'ability', name: 'Frost', reach: 'enemy', effect: 'damage', dice: '2d6', uses: 2 }

const saving = (item, more) => ({ type: 'saveGear', system: 'gard', item, ...more })
const preset = (name, settings, system = 'gard') => ({ type: 'savePreset', system, name, settings })
const importing = (pack, replace) => ({ type: 'importPack', pack, replace })
const itemsOf = ({ view }) => view.gm.gear?.map(({ item }) => item)
const holdings = ({ gm: { gear, presets, library, encounters } }) => ({ gear, presets, library, encounters })

const PACK = {
  format: 'holmgang-pack',
  version: 1,
  system: 'gard',
  gear: [HAMMER, FROST],
  fighters: [
    { id: 'f7', sheet: sheet('Sigrid'), note: 'Owes the troll' },
    { id: 'f8', sheet: sheet('Goblin', { side: 'enemies' }) },
    { id: 'f9', sheet: sheet('Troll', { side: 'enemies' }) },
  ],
  encounters: [{ name: 'The bridge', fighters: ['f7', 'f8'], reserve: ['f9'], extras: { f8: 2 } }],
  presets: [{ name: 'Grim', settings: { bodyParts: 'on' } }],
}

describe('gear', () => {
  test('is saved, changed, renamed in its place and removed, and each kind has its own names', async () => {
    const { gm } = await openTable({ empty: true })
    const namesake = { ...FROST, name: HAMMER.name }
    for (const item of [HAMMER, MAIL, namesake, { ...MAIL, armour: 7 }]) await gm.must(saving(item))
    await gm.must(saving({ ...HAMMER, name: 'Mjölner' }, { replaces: HAMMER.name }))
    expect(itemsOf(gm)).toEqual([{ ...HAMMER, name: 'Mjölner' }, { ...MAIL, armour: 7 }, namesake])
    await gm.must({ type: 'removeGear', system: 'gard', kind: 'weapon', name: 'Mjölner' })
    await gm.must({ type: 'removeGear', system: 'gard', kind: 'weapon', name: namesake.name })
    expect(itemsOf(gm)).toEqual([{ ...MAIL, armour: 7 }, namesake])
  })

  test('that is wrong is refused by its field, and changes nothing', async () => {
    const { gm } = await openTable({ empty: true })
    await gm.must(saving(FROST))
    for (const [command, message] of [
      [saving({ ...FROST, dice: '2d' }), /^item\.dice: /],
      [saving({ ...FROST, dice: undefined }), /^item\.dice: damage and healing need/],
      [saving({ ...FROST, effect: 'modifier' }), /^item\.value: /],
      [saving({ ...FROST, reach: 'far' }), /^item\.reach: /],
      [saving({ ...FROST, spent: 3 }), /^item\.spent: /],
      [saving({ ...FROST, kind: 'hat' }), /^item\.kind: /],
      [saving({ ...MAIL, name: ' ' }), /^item\.name: /],
      [saving(HAMMER, { system: 'veus' }), /veus has no gear/],
    ])
      expect((await gm.send(command)).refusal).toMatchObject({
        code: 'invalid',
        message: expect.stringMatching(message),
      })
    expect(itemsOf(gm)).toEqual([FROST])
  })

  test('is shown to the GM alone', async () => {
    const table = await openTable()
    await table.gm.must(saving(HAMMER))
    for (const other of [await table.player('f1'), await table.spectator()])
      expect(JSON.stringify(other.view)).not.toContain(HAMMER.name)
  })
})

test('a bad ability on a sheet is refused by its field, and the sheet stays as it was', async () => {
  const table = await openTable({ empty: true })
  const fighter = await table.add(sheet('Sigrid'))
  const before = holdings(table.gm.view)
  const { kind: _, ...frost } = FROST
  const spoiled = sheet('Sigrid', { abilities: [frost, { ...frost, name: 'Hail', uses: 0 }] })
  const { refusal } = await table.gm.send({ type: 'saveFighter', system: 'gard', fighter, sheet: spoiled })
  expect([refusal.message, holdings(table.gm.view)]).toEqual([
    expect.stringMatching(/^sheet\.abilities\[1\]\.uses: /),
    before,
  ])
})

test('a preset’s name is its own within its system, and bad settings leave it as it was', async () => {
  const { gm } = await openTable({ empty: true })
  await gm.must(preset('Grim', {}))
  await gm.must(preset('Grim', {}, 'veus'))
  await gm.must(preset('Grim', { bodyParts: 'on' }))
  expect((await gm.send(preset('Grim', { bodyParts: 'maybe' }))).refusal.message).toMatch(/^settings\.bodyParts: /)
  await gm.must({ type: 'removePreset', system: 'veus', name: 'Grim' })
  expect(gm.view.gm.presets).toMatchObject([{ system: 'gard', name: 'Grim', settings: { bodyParts: 'on' } }])
})

test('gear and presets outlive a restart, and come along in an archive', async () => {
  const table = await openTable()
  for (const command of [saving(HAMMER), saving(MAIL), saving(FROST), preset('Grim', { bodyParts: 'on' })])
    await table.gm.must(command)
  const { gear, presets } = table.gm.view.gm
  await table.server.restart()
  expect((await table.gm.caughtUp()).gm).toMatchObject({ gear, presets })
  const copy = await table.imported(await table.archive())
  expect(copy.gm.view.gm).toMatchObject({ gear, presets })
  expect(itemsOf(copy.gm)).toEqual([HAMMER, MAIL, FROST])
})

describe('a pack', () => {
  test('brings its encounters with their fighters under this table’s ids, ready to start', async () => {
    const table = await openTable({ empty: true })
    const { gm } = table
    await table.add(sheet('Tyra'))
    await gm.must(importing(PACK))
    expect(holdings(gm.view)).toMatchObject({
      gear: [{ item: HAMMER }, { item: FROST }],
      presets: [{ name: 'Grim' }],
      library: { f2: { sheet: { name: 'Sigrid' }, note: 'Owes the troll' }, f4: { sheet: { name: 'Troll' } } },
      encounters: [{ name: 'The bridge', fighters: ['f2', 'f3'], reserve: ['f4'], extras: { f3: 2 } }],
    })
    const { name: _, ...lineup } = gm.view.gm.encounters[0]
    await gm.must({ type: 'startFight', ...lineup })
  })

  test('keeps the table’s namesakes, on the side that its encounter needs, or else replaces them', async () => {
    const table = await openTable({ empty: true })
    const { gm } = table
    const goblin = await table.add(sheet('Goblin', { agility: 18 }))
    await gm.must(saving({ ...HAMMER, damage: '1d4' }))
    await gm.must(importing(PACK))
    expect(holdings(gm.view)).toMatchObject({
      gear: [{ item: { damage: '1d4' } }, { item: FROST }],
      library: { [goblin]: { sheet: { agility: 18, side: 'heroes' } } },
      encounters: [{ fighters: ['f2', goblin], sides: { [goblin]: 'enemies' } }],
    })

    await gm.must(importing(PACK, true))
    const { library, encounters } = gm.view.gm
    expect([itemsOf(gm), Object.keys(library).length, library[goblin].sheet.agility]).toEqual([PACK.gear, 3, 10])
    expect(encounters.map(({ sides }) => sides)).toEqual([undefined])
  })

  test('that is wrong anywhere is refused by its field, and none of it comes in', async () => {
    const { gm } = await openTable()
    const before = holdings(gm.view)
    const bridge = (more) => ({ encounters: [{ ...PACK.encounters[0], ...more }] })
    for (const [spoiled, message] of [
      [{ format: 'other' }, /not a Holmgang pack/],
      [{ version: 2 }, /version 2.*reads up to 1/],
      [{ system: 'chess' }, /^system: /],
      [{ gear: [HAMMER, { ...FROST, dice: 'lots' }] }, /^gear\[1\]\.dice: /],
      [{ gear: [HAMMER, HAMMER] }, /^gear\[1\]\.name: /],
      [{ fighters: [{ id: 'f7', sheet: sheet('Sigrid', { agility: -1 }) }] }, /^fighters\[0\]\.sheet\.agility: /],
      [bridge({ reserve: ['f1'] }), /^encounters\[0\]\.reserve: f1 is not among/],
      [bridge({ extras: { f1: 2 } }), /^encounters\[0\]\.extras: f1 is not among/],
      [bridge({ reserve: ['f8'] }), /^encounters\[0\]\.fighters: f8 is sent in twice/],
      [{ presets: [{ name: 'Grim', settings: { bodyParts: 7 } }] }, /^presets\[0\]\.settings\.bodyParts: /],
    ])
      expect((await gm.send(importing({ ...PACK, ...spoiled }))).refusal.message).toMatch(message)
    expect(holdings(gm.view)).toEqual(before)
  })

  test('that would overfill the armoury, or replace a fighter in a fight, brings nothing', async () => {
    const table = await openTable()
    const { gm } = table
    await gm.must(saving(MAIL))
    const before = holdings(gm.view)
    const gear = Array.from({ length: LIMITS.gear }, (_, at) => ({ ...HAMMER, name: `Hammer ${at}` }))
    expect((await gm.send(importing({ ...PACK, gear }))).refusal.code).toBe('library-full')
    const fighters = [...PACK.fighters, { id: 'f1', sheet: sheet('Arve') }]
    expect((await gm.send(importing({ ...PACK, fighters }, true))).refusal.code).toBe('in-fight')
    expect(holdings(gm.view)).toEqual(before)
  })

  test('that is larger than a socket message goes over HTTP, once', async () => {
    const table = await openTable({ empty: true })
    const fighters = Array.from({ length: 1000 }, (_, at) => ({ id: `f${at + 1}`, sheet: sheet(`Thrall ${at}`) }))
    const command = importing({ ...PACK, fighters })
    expect(JSON.stringify(command).length).toBeGreaterThan(LIMITS.messageBytes)
    for (const _ of ['sent', 'sent again']) expect(await table.post(command, 'id')).toEqual({ status: 200, ok: true })
    expect(Object.keys((await table.gm.caughtUp()).gm.library)).toHaveLength(1000)
  })

  test.each(SYSTEM_IDS)(
    'that one %s table writes is imported by another, whose archive can then be read',
    async (system) => {
      const from = await openTable({ system })
      await from.gm.must({ type: 'closeFight', fight: 1 })
      await from.gm.must({ type: 'saveEncounter', name: 'Again', system, fighters: ['f1', 'f2'] })
      await from.gm.must(preset('Usual', {}, system))
      const { library, encounters, presets } = from.gm.view.gm
      const text = writePack(systemNamed(system), { gear: [], fighters: Object.values(library), encounters, presets })

      const to = await openTable({ server: from.server, empty: true })
      await to.gm.must(importing(JSON.parse(text)))
      const copy = await to.imported(await to.archive())
      expect(copy.gm.view.gm).toMatchObject({ encounters, presets })
      expect(Object.keys(copy.gm.view.gm.library)).toEqual(Object.keys(library))
    },
  )
})
