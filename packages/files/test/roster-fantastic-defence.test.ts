import { systemNamed } from '@holmgang/rules'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { readRoster, writeRoster } from '../src/roster'

const system = systemNamed('fantastic-defence')

async function read(text) {
  const result = await readRoster(system, text)
  expect(result.problems).toBeUndefined()
  return result.value
}

const messagesFor = async (text) => (await readRoster(system, text)).problems.map(({ message }) => message)

/** A fighter for each row of cells, with the required columns in front. */
const table = (headers, ...rows) =>
  [`Name;Side;HP;AC;${headers}`, ...rows.map((row, at) => `Guard ${at + 1};Enemies;20;15;${row}`)].join('\n')

const sword = (bonus, more) => ({ name: 'Sword', bonus, damage: '1d8+3', threat: 20, multiplier: 2, ...more })

describe('a 3.5 roster', () => {
  test.each([
    ['Weapon;Bonus;Damage', 'Sword;+6/+1;1d8+3', [sword(6), sword(1)]],
    ['Weapon;Bonus;Damage;Bonus alone', 'Sword;4 / –1;1d8+3;6', [sword(4, { alone: 6 }), sword(-1)]],
    ['Weapon;Attack;Damage', 'Sword;+6/+1;1d8+3', [sword(6), sword(1)]],
    ['Anfall;Vapen;Skada', '6;Sword;1T8+3', [sword(6)]],
    ['Attack;Damage', '+6;1d8+3', [sword(6, { name: 'Attack' })]],
    ['Weapon;Attack;Damage;Weapon 2;Attack 2;Damage 2', 'Sword;+6;1d8+3;;;', [sword(6)]],
    ['Weapon;Attack;Damage;Weapon 2;Attack;Damage', 'Sword;+6;1d8+3;Sword;+2;1d8+3', [sword(6), sword(2)]],
    ['Attack;Bonus;Damage;Crit', 'Sword;6;1d8+3;19–20/×3', [sword(6, { threat: 19, multiplier: 3 })]],
    ['Attack;Bonus;Damage;Critical', 'Sword;6;1d8+3;20/x4', [sword(6, { multiplier: 4 })]],
    ['Attack;Bonus;Damage;Crit', 'Sword;6;1d8+3;18', [sword(6, { threat: 18 })]],
    ['Attack;Bonus;Damage;Crit', 'Sword;6;1d8+3;3', [sword(6, { multiplier: 3 })]],
    ['Attack;Bonus;Damage;Threat;Multiplier', 'Sword;6;1d8+3;19-20;x3', [sword(6, { threat: 19, multiplier: 3 })]],
    ['Weapon;Attack;Damage;Crit', 'Sword;6.0;1d8+3;19.0', [sword(6, { threat: 19 })]],
    ['Attack', 'Sword +6/+1 (1d8+3/19–20)', [sword(6, { threat: 19 }), sword(1, { threat: 19 })]],
  ])('%s holding %s', async (headers, row, attacks) => {
    const { sheets, ignoredColumns } = await read(table(headers, row))
    expect([sheets[0].attacks, ignoredColumns]).toEqual([attacks, []])
  })

  test.each([
    ['Dex', ['14', '9', '1'], [2, -1, -5]],
    ['Dex', ['2', '0', '-1'], [2, 0, -1]],
    ['Dexterity', ['+7', '14 (+2)', '16', ''], [7, 2, 3, 0]],
    ['Dex', ['14.0', '3,0'], [2, -4]],
    ['Dex score', ['3'], [-4]],
    ['Dex;Dex mod', ['18;1', '18;'], [1, 4]],
  ])('%s holding %j gives the bonuses %j', async (headers, rows, bonuses) => {
    const { sheets } = await read(table(headers, ...rows))
    expect(sheets.map(({ dexterityBonus }) => dexterityBonus)).toEqual(bonuses)
  })

  test('Wisdom, Hit Dice, hit points and armour class are read as a book writes them', async () => {
    const { sheets } = await read('Name;Side;HD;HP;AC;Wis\nWyrm;Enemies;70d10+1,400;1,785;41 (touch 9);20')
    expect(sheets).toMatchObject([{ level: 70, hitPoints: 1785, armourClass: 41, wisdomBonus: 5 }])
  })

  test('what a whole attack line holds besides is told', async () => {
    const { omissions } = await read(table('Attack', 'Bite +3 (1d6 plus trip) or sling +1 (1d4)'))
    expect(omissions).toEqual([{ fighter: 'Guard 1', missing: [], leftOut: ['Bite plus trip', 'Sling'] }])
  })

  test.each([
    [
      'Weapon;Attack;Damage',
      ['Sword;+6;1d8', 'Axe;six;1d8'],
      /^Row 3, column "Attack": "six" is not a number, nor written as \+6\/\+1/,
    ],
    [
      'Weapon;Bonus;Damage;Weapon 2;Bonus 2',
      ['Sword;+6/+1;1d8;Axe;+1'],
      /^Row 2, column "Damage 2": a value is needed/,
    ],
    ['Weapon;Bonus;Damage', ['Sword;+6/+300;1d8'], /^Row 2, column "Bonus": 300 is over the limit/],
    ['Weapon;Bonus;Damage;Crit', ['Sword;+6/+1;1d8;x9'], /^Row 2, column "Crit": 9 is over the limit/],
    [
      'Weapon;Bonus;Damage;Crit;Threat',
      ['Sword;6;1d8;19-20;18'],
      /column "Crit": this is the same thing as column "Threat"/,
    ],
    ['Dex', ['999'], /^Row 2, column "Dex": 494 is over the limit/],
  ])('a fault under %s names its own cell', async (headers, rows, message) => {
    expect(await messagesFor(table(headers, ...rows))).toEqual([expect.stringMatching(message)])
  })

  test('whatever the cells hold, it is refused or comes back exact from an export', async () => {
    const cell = fc.constantFrom('', '0', '3', '-3', '19', '2.5', '1e1', '+6/+1', 'x3', '19-20', '1d6', 'Axe +1 (1d6)')
    const headers = ['Weapon', 'Attack', 'Damage', 'Crit', 'Threat', 'Dex', 'Wis', 'Level']
    let exported = 0
    const property = fc.asyncProperty(fc.dictionary(fc.constantFrom(...headers), cell, { maxKeys: 4 }), async (row) => {
      const { value } = await readRoster(system, table(Object.keys(row).join(';'), Object.values(row).join(';')))
      if (!value) return
      expect((await read(writeRoster(system, value.sheets, 'csv'))).sheets).toEqual(value.sheets)
      if (Object.values(row).some(Boolean)) exported += 1
    })
    await fc.assert(property, { numRuns: 500 })
    expect(exported).toBeGreaterThan(10)
  })

  test('a level of 0 is kept', async () => {
    expect((await read(table('Level', '0'))).sheets[0].level).toBe(0)
  })

  test('attacks that are named like bonuses come back from an export', async () => {
    const { sheets } = await read(table('Attack;Bonus;Damage', "'+1;6;1d8", "'Axe +1 (1d6);6;1d8"))
    expect((await read(writeRoster(system, sheets, 'csv'))).sheets).toEqual(sheets)
  })
})

describe('stat blocks', () => {
  const HOUND = 'Fen hound\nHit Dice: 2d8+2 (11 hp)\nInitiative: +2\nAC: 14 (+2 Dex)\nAttack: Bite +3 melee (1d6)\n'
  const SHADE = 'Bog shade CR 2\nAC 13, touch 13\nhp 19 (3 HD)\nMelee touch +3 (1d6 Str)\n'

  test('each creature comes in as an enemy, with a note of what it lacks', async () => {
    expect(await read(`${SHADE}\n${HOUND}`)).toMatchObject({
      sheets: [
        { name: 'Bog shade', side: 'enemies', hitPoints: 19, attacks: [] },
        { name: 'Fen hound', side: 'enemies', armourClass: 14, attacks: [{ name: 'Bite' }] },
      ],
      omissions: [{ fighter: 'Bog shade', missing: ['Initiative'], leftOut: ['Touch (1d6 Str)'] }],
    })
  })

  test('a text that is too long is refused, and not cut short', async () => {
    expect(await messagesFor(HOUND + 'x'.repeat(500_000))).toEqual([expect.stringMatching(/500,000 characters/)])
  })

  test('a quotation that is never closed does no harm', async () => {
    expect((await read(`${HOUND}\n"It came out of the fog.`)).sheets).toHaveLength(1)
  })

  test('a creature that lacks what a sheet needs is named, and none comes in', async () => {
    expect(await messagesFor(`${HOUND.replace('Fen hound\n', '')}\n${HOUND.replace(' (11 hp)', '')}`)).toEqual([
      expect.stringMatching(/^Fighter 1 has no name/),
      expect.stringMatching(/^"Fen hound" has no hit points from 1 to 9999, written as "Hit Dice/),
    ])
  })

  test('a roster is still a roster with a stat block in its notes, or with its headers down the side', async () => {
    expect(await read(table('Notes', `"${HOUND}"`))).toMatchObject({
      sheets: [{ name: 'Guard 1' }],
      ignoredColumns: ['Notes'],
    })
    expect(await messagesFor('Name\tRagna\nSide\tHeroes\nHP\t46\nAC\t18')).toEqual([
      expect.stringMatching(/down the side/),
    ])
  })
})
