import { LOOK_PARTS, SHAPES } from '@holmgang/rules/engine'
import {
  EFFECTS,
  LENGTHS,
  LEVEL_NAMES,
  REACHES,
  RETURNS,
  SCOPES,
  SIZES,
  SKILLS,
  sheetSchema,
  WEAPON_SKILLS,
} from '@holmgang/rules/gard'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { ROSTER_PROBLEM_CODES, readRoster, writeRoster } from '../src/roster'
import { CLEAN, fixture, gard, sheetsIn, THREE, workbook, xmlRows } from './roster-kit'

const oneOf = (values) => fc.constantFrom(...values)
const AWKWARD = [...'=+-@\'",;| \u00a0\u200b\ufffd–1e', 'o\u0308', 'Ã¶', '#REF!', 'Name', 'Dagger', 'Sköld', 'n/a']
const name = fc.oneof(
  fc.string({ unit: 'binary', minLength: 1 }),
  fc.string({ unit: oneOf(AWKWARD), minLength: 1, maxLength: 4 }),
)
const dice = oneOf([
  '1d10!>=9',
  '1T10 (ÖP 9-10)',
  'd6',
  '-1d4+9',
  '+3',
  '0',
  '4d6kh3',
  '1d20p',
  '1d20!p',
  '1d6\r\n+\t1',
])
const number = fc.integer({ min: 1, max: 99 })
const tally = (keys) => fc.dictionary(oneOf(keys), number, { noNullPrototype: true })

const WEAPON = {
  name,
  length: oneOf(LENGTHS),
  skill: oneOf([...WEAPON_SKILLS, 'spell']),
  damage: dice,
  value: fc.nat(99),
  bodyDamage: dice,
  price: fc.nat(1_000_000),
}
const ABILITY = {
  name: fc.oneof(name, oneOf(['Fireball', 'Fireball, Curse'])),
  reach: oneOf(REACHES),
  effect: oneOf(EFFECTS),
  dice,
  value: fc.integer({ min: -99, max: 99 }),
  roll: fc.nat(99),
  on: oneOf(SCOPES),
  rounds: number,
  uses: number,
  returns: oneOf(RETURNS),
  spent: fc.nat(1),
}
const ability = fc.record(ABILITY, { requiredKeys: Object.keys(ABILITY).slice(0, 5) })
const SHEET = {
  name,
  side: oneOf(['heroes', 'enemies']),
  agility: fc.nat(99),
  intelligence: fc.nat(99),
  bodyPoints: number,
  armour: fc.nat(99),
  bodyArmour: fc.nat(99),
  size: oneOf(SIZES),
  skills: tally(SKILLS),
  weapons: fc.array(fc.record(WEAPON, { requiredKeys: Object.keys(WEAPON).slice(0, 4) }), { maxLength: 8 }),
  abilities: fc.array(ability, { minLength: 1, maxLength: 3 }),
  fearless: fc.boolean(),
  levels: tally(LEVEL_NAMES),
  levelSkill: oneOf(WEAPON_SKILLS),
  wounds: fc.nat(1998),
  healing: fc.nat(999),
  dead: fc.boolean(),
  look: fc.record(
    {
      ...Object.fromEntries(Object.entries(LOOK_PARTS).map(([part, options]) => [part, oneOf(options)])),
      shapes: fc.array(fc.record({ name, shape: oneOf(SHAPES) }), { minLength: 1, maxLength: 3 }),
    },
    { requiredKeys: [] },
  ),
}
const sheet = fc
  .record(SHEET, { requiredKeys: Object.keys(SHEET).slice(0, 5) })
  .map((raw) => sheetSchema.safeParse(raw).data)
  .filter(Boolean)

test('the round trip tries every field of the sheet', () => {
  expect(Object.keys(SHEET).sort()).toEqual(Object.keys(sheetSchema.shape).sort())
})

test.each([['csv'], ['csv', ';'], ['json']])('every sheet comes back exact from an export (%#)', async (...format) => {
  const property = fc.asyncProperty(fc.array(sheet, { minLength: 1, maxLength: 4 }), async (sheets) => {
    const result = await readRoster(gard, Buffer.from(writeRoster(gard, sheets, ...format)))
    expect(result).toStrictEqual({ ok: true, value: { sheets, ignoredColumns: [] } })
  })
  await fc.assert(property, { numRuns: 300 })
})

test.each([
  ['=1+1', "'=1+1"],
  ["'=1+1", "''=1+1"],
  ['@SUM(A1)', "'@SUM(A1)"],
  ['007', "'007"],
  ['__proto__', '__proto__'],
  ['Åsa Ærø-Sjöström', 'Åsa Ærø-Sjöström'],
])('P14: %s stays text in a CSV export, and comes back exact', async (name, cell) => {
  const sheets = [{ ...THREE[0], name }]
  const csv = writeRoster(gard, sheets, 'csv')
  expect(csv).toMatch(/^\ufeffName,Side,/)
  expect(csv).toContain(`\r\n${cell},Heroes,`)
  expect(await sheetsIn(Buffer.from(csv))).toEqual(sheets)
})

test('P14: __proto__ as a key is only an unknown column', async () => {
  const { value } = await readRoster(gard, JSON.stringify(THREE).replace('{', '{"__proto__": {"dead": true},'))
  expect(value).toStrictEqual({ sheets: THREE, ignoredColumns: ['__proto__.dead'] })
})

test('P15: a fuzzed file gives valid sheets or a clear refusal', async () => {
  const samples = [CLEAN, JSON.stringify(THREE), fixture('swedish-spreadsheet.csv'), workbook({ One: xmlRows(CLEAN) })]
  const edit = fc.tuple(fc.nat(), fc.nat(3), fc.oneof(fc.nat(255), oneOf(Buffer.from('",;\t\r\n[{0-'))))
  const edited = fc.tuple(oneOf(samples), fc.array(edit, { maxLength: 8 })).map(([sample, edits]) => {
    const bytes = [...Buffer.from(sample)]
    for (const [at, removed, byte] of edits) bytes.splice(at % bytes.length, removed, byte)
    return Uint8Array.from(bytes)
  })
  const odd = fc
    .tuple(oneOf(Object.keys(SHEET)), fc.jsonValue())
    .map(([key, value]) => JSON.stringify({ ...THREE[0], [key]: value }))
  const property = fc.asyncProperty(fc.oneof(edited, odd, fc.uint8Array(), fc.json()), async (source) => {
    const { value, problems = [] } = await readRoster(gard, source)
    expect((value?.sheets ?? problems).length).toBeGreaterThan(0)
    for (const each of value?.sheets ?? []) expect(sheetSchema.parse(each)).toEqual(each)
    for (const { code, message } of problems) {
      expect(ROSTER_PROBLEM_CODES).toContain(code)
      expect(message).toMatch(/^[A-Z]\P{Cc}+\.$/u)
    }
  })
  await fc.assert(property, { numRuns: 3000 })
})
