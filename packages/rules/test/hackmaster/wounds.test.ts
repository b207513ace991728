import { readRoster, writeRoster } from '@holmgang/files/roster'
import { describe, expect, test } from 'vitest'
import { healsInDays, wounded } from '../../src/hackmaster/sheet/wounds'
import { hackmaster } from '../../src/hackmaster/system'
import { duel, gm, hero, hit, mace, miss, refusalOf } from './kit'

const sheetWith = (more) => hackmaster.schemas.sheet.parse(hero('Tor', more))

describe('wounds', () => {
  const twice = (second) => [
    hit('Tor', 'Grim', [3, 5]),
    miss('Grim', 'Tor'),
    miss('Grim', 'Tor'),
    hit('Tor', 'Grim', second),
  ]

  test('H11 each is kept by itself, and the worst decides the days', () => {
    expect(duel(twice([1, 2])).Grim).toMatchObject({ wounds: [8, 3], hitPoints: 9, healsInDays: 36 })
  })

  test.each([
    [[4, 7], false],
    [[5, 7], true],
  ])('H12 with 20 hit points, a wound of 8 and then %j is out: %s', (damage, out) => {
    expect(duel(twice(damage)).Grim).toMatchObject({ out, dead: false })
  })

  test.each([
    [0, [{ points: 8 }, { points: 2 }]],
    [2, [{ points: 8, rested: 2 }, { points: 1 }]],
    [3, [{ points: 8, rested: 3 }]],
    [7, [{ points: 8, rested: 7 }]],
    [8, [{ points: 7 }]],
    [35, [{ points: 1 }]],
    [36, undefined],
  ])('H11 wounds of 8 and 2 heal side by side: after %d days, %j', (days, wounds) => {
    expect(hackmaster.afterDays(sheetWith({ wounds: [8, 2] }), days).wounds).toEqual(wounds)
  })

  test('H11 days that pass one at a time heal as much as all at once', () => {
    let sheet = sheetWith({ wounds: [8, 5] })
    for (let day = 1; day <= 20; day++) sheet = hackmaster.afterDays(sheet, 1)
    expect(sheet).toEqual(hackmaster.afterDays(sheetWith({ wounds: [8, 5] }), 20))
    expect(healsInDays(sheet)).toBe(16)
  })

  test('H11 wounds are carried into the next fight, and count toward H12', () => {
    const carried = hackmaster.afterFight(duel(twice([1, 2])).fight.state, 'f2')
    expect(duel([hit('Tor', 'Grim', [4, 5])], { grim: carried }).Grim).toMatchObject({ wounds: [8, 3, 9], out: true })
  })

  test.each([
    [5, [8, 3, 4]],
    [10, [8, 2]],
    [13, [7]],
    [20, []],
  ])('H11 the GM sets 9 hit points to %d, and the wounds become %j', (to, wounds) => {
    expect(duel([gm('adjust', 'Grim', { track: 'hitPoints', to })], { grim: { wounds: [8, 3] } }).Grim.wounds).toEqual(
      wounds,
    )
  })

  test('H12 one whom the GM stands up has 1 hit point, and fights on', () => {
    const played = duel([hit('Tor', 'Grim', [5, 8, 8, 5]), gm('declare', 'Grim', { status: 'standing' })])
    expect(played).toMatchObject({ Grim: { wounds: [19], out: false }, waiting: ['Grim: attack'] })
  })

  test('H11 a sheet with no room for another wound loses no point', () => {
    const { wounds } = wounded(sheetWith({ hitPoints: 200, wounds: Array(99).fill(1) }), 4)
    expect([wounds.length, wounds.at(-1)]).toEqual([99, { points: 5 }])
  })
})

describe('the sheet', () => {
  const read = (text) => readRoster(hackmaster, new TextEncoder().encode(text))

  test.each(['14/32', '12/05', '9'])(
    'H10 a Strength of %s comes back from a spreadsheet as written, with the wounds',
    async (strength) => {
      const sheets = [sheetWith({ strength, wounds: [{ points: 8, rested: 3 }, 2] })]
      const csv = writeRoster(hackmaster, sheets, 'csv')
      // Without the apostrophe a spreadsheet would make a date of 12/05.
      expect(csv).toContain(`'${strength}`)
      expect((await read(csv)).value.sheets).toEqual(sheets)
    },
  )

  test('H10 Strength gives no bonus by itself', () => {
    expect(duel([hit('Tor', 'Grim', [1, 1])], { tor: { strength: '18/99' } }).Grim.wounds).toEqual([2])
  })

  test('H10 a Swedish roster is read, with its decimal comma', async () => {
    const { value } = await read(
      'Namn;Sida;KP;Styrka;Sköld;Vapen;Räckvidd;Hastighet;Skada;Sår\nTor;Hjältar;30;14/32;Ingen;Yxa;1,5;8;T4p+T6p;3',
    )
    const weapons = [{ name: 'Yxa', reach: 1.5, speed: 8, damage: '1d4p+1d6p' }]
    expect(value.sheets).toEqual([sheetWith({ strength: '14/32', weapons, wounds: [3] })])
  })

  test.each([
    [{ strength: '14/320' }, 'Strength is written like 14 or 14/32'],
    [{ weapons: [] }, 'a fighter needs a weapon'],
    [{ weapons: undefined }, 'a fighter needs a weapon'],
    [{ weapons: [mace, mace] }, 'two weapons share a name'],
    [{ weapons: [{ ...mace, speed: 0 }] }, 'speed'],
    [{ wounds: [{ points: 3, rested: 3 }] }, 'a point smaller'],
    [{ wounds: [30] }, 'Tor is out, and cannot start a fight'],
  ])('H10 a sheet with %j is refused', (more, reason) => {
    expect(refusalOf([], more)).toContain(reason)
  })
})
