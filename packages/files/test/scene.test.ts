import { readdirSync, readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { missesOf, playScene, readScene } from '../src'

const EXAMPLES = new URL('../../../examples/', import.meta.url)
const SCENES = readdirSync(EXAMPLES).filter((name) => name.endsWith('.json') && name !== 'duellists.json')
const text = readFileSync(new URL('last-blow.json', EXAMPLES), 'utf8')
const example = JSON.parse(text)

function run(file) {
  const scene = readScene(file instanceof Uint8Array ? file : Buffer.from(JSON.stringify(file)))
  const played = scene.ok ? playScene(scene.value) : scene
  return played.ok ? played.value.report : played.refusal.message
}

test.each(SCENES)('the example %s meets its expect', (name) => {
  const bytes = readFileSync(new URL(name, EXAMPLES))
  expect(run(bytes)).toMatchObject(JSON.parse(bytes).expect)
})

test.each([
  ['UTF-8 with a byte order mark', Buffer.from(`\uFEFF${text}`)],
  ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['UTF-16, big end first', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ['Windows-1252 with CRLF', Buffer.from(text.replaceAll('\n', '\r\n'), 'latin1')],
  ['a block of code in a chat', Buffer.from(['```json', text, '```'].join('\n'))],
  ['JSON with a comment and a trailing comma', Buffer.from(`// Tuesday\n${text.replace(/\n}\s*$/, ',}')}`)],
])('a scene saved as %s reads like a clean one', (_, bytes) => {
  expect(run(bytes)).toEqual(run(example))
})

describe('a step', () => {
  const withSteps = (...steps) => run({ ...example, steps })

  test('names whom an ability is for', () => {
    const abilities = [{ name: 'Frost', reach: 'enemy', effect: 'damage', dice: '1d6' }]
    const fighters = example.fighters.map((sheet) => ({ ...sheet, abilities }))
    const steps = [{ Tyra: { card: 'hold', ability: 'Frost@Ketil' }, Ketil: { card: 'hold' } }]
    expect(run({ ...example, fighters, steps }).waiting).toEqual([{ fighter: 'Tyra', fields: ['damage'] }])
  })

  test('uses each answer once, and drops what was not asked for', () => {
    const report = withSteps({ Tyra: { card: 'hold', attack: 3 }, Ketil: { card: 'hold' } })
    expect(report.waiting).toEqual([
      { fighter: 'Tyra', fields: ['card'] },
      { fighter: 'Ketil', fields: ['card'] },
    ])
  })

  test('narrows a field to one opponent with @', () => {
    expect(withSteps({ Tyra: { 'card@Ketil': 'hold' } }).waiting).toEqual([{ fighter: 'Ketil', fields: ['card'] }])
  })

  test('does not answer a prompt again with what it has left over', () => {
    const report = withSteps({ Tyra: { 'card@Ketil': 'advance', card: 'retreat' }, Ketil: { card: 'hold' } })
    expect(report.fighters.Tyra.distance).toEqual({ Ketil: 'spear' })
  })

  test.each([
    [{ Tyra: { card: 'dance' } }, /^step 2: Tyra: card must be one of/],
    [{ Loke: { card: 'hold' } }, /^step 2: there is no fighter "Loke"/],
    [{ Tyra: { 'card@Loke': 'hold' } }, /^step 2: there is no fighter "Loke"/],
    [{ Tyra: { crad: 'hold' } }, /^step 2: Tyra has an unknown field "crad"/],
    [{ $gm: { type: 'adjust', fighter: 'Tyra', track: 'guard', to: 99 } }, /^step 2: guard must be from 0 to 38/],
    [{ $gm: { type: 'free', fighter: { toString: 1 } } }, /^step 2: a ruling's "fighter" takes fighters' names/],
    [{ $gm: { type: 'join', fighter: 'Tyra', opponent: 'Loke' } }, /^step 2: there is no fighter "Loke"/],
  ])('%j is an error that names it', (step, message) => {
    expect(withSteps({}, step)).toMatch(message)
  })
})

test.each([
  ['', /the file is empty/],
  ['{\n  "system": "gard"\n  "fighters": []\n}', /line 3, column 3: comma expected/],
  ['{ "system": "gard", "system": "gard" }', /"system" is given twice/],
  [JSON.stringify({ ...example, version: 99, realms: [] }), /version 99.*upgrade Holmgang/],
  [JSON.stringify({ ...example, system: 'chess' }), /^system: /],
  [JSON.stringify({ ...example, settings: { movement: 'fast' } }), /^settings\.movement: /],
  [text.replace('"Ketil", "side"', '"Tyra", "side"'), /two fighters are called "Tyra"/],
])('a bad file is refused with its cause: %#', (file, message) => {
  expect(run(Buffer.from(file))).toMatch(message)
})

test.each(['__proto__', 'constructor', 'Åsa Ærø-Sjöström', '<b>Tyra</b>'])(
  'P14 %s is a name like any other',
  (name) => {
    const report = run(Buffer.from(text.replaceAll('Tyra', name)))
    expect(new Map(Object.entries(report.fighters)).get(name)).toMatchObject({ guard: 38 })
  },
)

test('expect may give any part of the result, and a miss says where it is', () => {
  const report = run(example)
  expect(missesOf({ fighters: { Ketil: { out: true } } }, report)).toEqual([])
  expect(missesOf({ fighters: { Tyra: { guard: 1 } } }, report)).toEqual([
    { path: 'fighters.Tyra.guard', expected: 1, actual: 38 },
  ])
})

test('P15 a scene with any one value spoilt is played or refused, and never throws', () => {
  const paths = (value, path = []) =>
    typeof value === 'object'
      ? [path, ...Object.keys(value).flatMap((key) => paths(value[key], [...path, key]))]
      : [path]
  const spoilt = (value, [key, ...rest], junk) =>
    key === undefined ? junk : Object.assign(structuredClone(value), { [key]: spoilt(value[key], rest, junk) })

  fc.assert(
    fc.property(fc.constantFrom(...paths(example)), fc.jsonValue({ maxDepth: 2 }), (path, junk) => {
      const result = run(spoilt(example, path, junk))
      expect(typeof result === 'string' ? result : result.fighters).toBeTruthy()
    }),
    { numRuns: 600 },
  )
})
