import { SYSTEM_IDS, systemNamed } from '@holmgang/rules'
import { expect, test } from 'vitest'
import { readRoster, writeRoster } from '../src/roster'

const LOOKS = [
  undefined,
  {},
  { folk: 'halfTroll', hairColour: 'red' },
  {
    beard: 'forked',
    shapes: ['Grudge', '="a", b; \\', 'två  rum\u00a0här 🗡'].map((name) => ({ name, shape: 'hammer' })),
  },
]

const read = (system, text) => readRoster(system, Buffer.from(text))
const withLook = (cell) => read(systemNamed('got'), `Name\tSide\tScore\tLook\nMaren\tHeroes\t8\t${cell}`)

test.each(SYSTEM_IDS)('P14 %s: a look comes back exact from CSV and JSON', async (id) => {
  const system = systemNamed(id)
  const [{ look: _, ...plain }] = system.samples.duel.fighters
  const sheets = LOOKS.map((look, place) => system.schemas.sheet.parse({ ...plain, name: `Fighter ${place}`, look }))
  for (const format of ['csv', 'json'] as const) {
    expect(await read(system, writeRoster(system, sheets, format))).toEqual({
      ok: true,
      value: { sheets, ignoredColumns: [] },
    })
  }
})

test('a look may be typed in any case, with spaces, colons and semicolons', async () => {
  const { value } = await withLook('Folk: Dwarf; hair colour RED, "Grudge" hammer')
  expect(value.sheets[0].look).toEqual({
    folk: 'dwarf',
    hairColour: 'red',
    shapes: [{ name: 'Grudge', shape: 'hammer' }],
  })
})

test.each([
  ['folk gnome', 'unknown-word'],
  ['wings long', 'unknown-word'],
  ['hair long, hair short', 'conflict'],
  ['dwarf', 'bad-value'],
])('P15 the look "%s" is refused as %s', async (cell, code) => {
  expect((await withLook(cell)).problems).toMatchObject([{ code, column: 'Look' }])
})
