import { describe, expect, test } from 'vitest'
import { gard } from '../../src/gard/system'
import { arveHits, arveLeads, cards, duel, gmSets } from './duel'

const trade = (arve, erik) =>
  arveLeads({ action: 'attack', attack: arve, damage: 5 }, { reaction: 'counter', attack: erik, damage: 5 })

test('G18 no damage is asked for until every attack is rolled', () => {
  const fight = duel({}, arveLeads({ action: 'attack', attack: 2, damage: 9 }, { reaction: 'counter' }))
  expect(fight).toMatchObject({ Erik: { guard: 30 }, waiting: ['Erik: attack'] })
})

describe('G19 the order of hits', () => {
  const frail = ['Arve', 'Erik'].flatMap((name) => [gmSets(name, 'guard', 0), gmSets(name, 'bodyPoints', 5)])

  test('a first hit lands before a second, and both land if both stand', () => {
    expect(duel({}, trade(12, 2)).all('struck')).toMatchObject([{ hit: { by: 'Erik' } }, { hit: { by: 'Arve' } }])
  })

  test('a fighter who is out after one step lands nothing in a later one', () => {
    const fight = duel({}, ...frail, trade(2, 7))
    expect(fight).toMatchObject({ Arve: { bodyPoints: 5 }, Erik: { out: true } })
    expect(fight.all('forestalled')).toMatchObject([{ hit: { by: 'Erik' } }])
  })

  test('a perfect second hit comes after a perfect first one', () => {
    expect(duel({}, ...frail, trade(1, 1))).toMatchObject({ Arve: { out: false }, Erik: { out: true } })
  })

  test('the hits of one step land together, so both can fall', () => {
    const { Arve, Erik, fight } = duel({}, ...frail, trade(9, 4))
    expect([Arve.out, Erik.out]).toEqual([true, true])
    expect(gard.outcome(fight.state)).toEqual({})
  })
})

test.each([
  [7, 26],
  [3, 30],
  [1, 30],
])('G20 armour 3 comes off a hit of %i once, down to 0', (damage, guard) => {
  expect(duel({ erik: { armour: 3 } }, arveHits(damage)).Erik).toMatchObject({ guard, bodyPoints: 20 })
})

describe('G21 Guard and body', () => {
  test('what Guard cannot take goes to body points, and meets no armour again', () => {
    const fight = duel({ erik: { armour: 2 } }, gmSets('Erik', 'guard', 3), arveHits(10))
    expect(fight.Erik).toMatchObject({ guard: 0, bodyPoints: 15 })
  })

  test('a perfect hit goes straight to body points', () => {
    expect(duel({ erik: { armour: 2 } }, arveHits(10, 1)).Erik).toMatchObject({ guard: 30, bodyPoints: 12 })
  })
})

describe('G23 resting', () => {
  test('gives back 1 Guard, up to the maximum', () => {
    const fight = duel({ at: 'pole' }, gmSets('Arve', 'guard', 28), ...Array(3).fill(cards('hold', 'hold')))
    expect(
      fight
        .all('rested')
        .filter(({ fighter }) => fighter === 'Arve')
        .map(({ guard }) => guard),
    ).toEqual([1, 1, 0])
  })

  test('comes before the round’s damage', () => {
    const round = arveLeads({ action: 'pass', defence: 19 }, { reaction: 'counter', attack: 5, damage: 4 })
    expect(duel({}, gmSets('Arve', 'guard', 0), round).Arve).toMatchObject({ guard: 0, bodyPoints: 17 })
  })
})

describe('G24 Free', () => {
  test('refills Guard on arrival', () => {
    expect(duel({ at: 'spear' }, gmSets('Arve', 'guard', 2), cards('retreat', 'retreat')).Arve.guard).toBe(30)
  })

  test('is only a rest for one who stays there', () => {
    expect(duel({ at: 'free' }, gmSets('Arve', 'guard', 2), cards('retreat', 'retreat')).Arve.guard).toBe(3)
  })
})
