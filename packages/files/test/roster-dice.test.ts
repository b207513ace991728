import { expected } from '@holmgang/rules/engine'
import { criticalDice } from '@holmgang/rules/fantastic-defence'
import { damageDice } from '@holmgang/rules/veus'
import { expect, test } from 'vitest'
import { writeRoster } from '../src/roster'
import { gard, pasted, sheetsIn, THREE } from './roster-kit'

const DAMAGE = [
  ['4d6dl1', '4d6kh3', 15_869 / 1296],
  ['4d6k3', '4d6kh3', 15_869 / 1296],
  ['2d6*2', '2d6*2', 14],
  ['(1d8+3)*2', '1d8*2+6', 15],
  ['1d20+-1', '1d20-1', 9.5],
  ['1T10 ÖP 9-10', '1d10!>=9', 6.875],
]

test.each(DAMAGE)('a cell with %s is read as %s', async (typed, damage) => {
  expect(await sheetsIn(pasted({ Weapon: 'Spear', Damage: typed }))).toMatchObject([{ weapons: [{ damage }] }])
})

test.each(DAMAGE)('a sheet with %s comes back from an export as it was typed', async (damage) => {
  const sheets = [{ ...THREE[0], weapons: [{ ...THREE[0].weapons[0], damage }] }]
  expect(await sheetsIn(writeRoster(gard, sheets, 'csv'))).toEqual(sheets)
})

test.each(DAMAGE)('F3, V9: the rules that add to %s keep its odds', (damage, _, mean) => {
  expect(expected(criticalDice({ damage, multiplier: 2 }))).toBeCloseTo(2 * mean, 9)
  const sheet = { strength: 10, unarmed: { damage: '1d4' } }
  expect(expected(damageDice(sheet, { damage, strength: 0, adds: true }))).toBeCloseTo(mean + 2.5, 9)
})
