import { describe, expect, test } from 'vitest'
import { LEATHER } from '../../src/hackmaster/sheet/ready'
import { duel, gm, handAxe, refusalOf } from './kit'

const blow = (attack, defence, damage) => ({ Tor: { attack, damage }, Grim: { defence } })
const defended = (step, options) => duel([step], options).all('defended')[0]

describe('the author’s examples', () => {
  const tor = { damageBonus: 2, strength: '14/32' }

  test('H7 7 against 6 is a body hit, and a wound of 8 that heals in 36 days', () => {
    const played = duel([blow(7, 12, [3, 5])], { tor, grim: { armour: LEATHER } })
    expect(played.all('defended')).toMatchObject([{ defence: { total: 6 }, result: 'body' }])
    expect(played.Grim).toMatchObject({ wounds: [8], healsInDays: 36 })
  })

  test('H8 7 against 16 is a hit on the shield, and a wound of 2 that heals in 3 days', () => {
    const played = duel([blow(7, 12, [3, 5])], { tor, grim: { armour: LEATHER, shield: 'medium' } })
    expect(played.all('defended')).toMatchObject([{ defence: { total: 16 }, result: 'shield' }])
    expect(played.Grim).toMatchObject({ wounds: [2], healsInDays: 3 })
  })
})

describe('the rolls', () => {
  test('H4 attack and defence go on with d6s, and damage with its own dice, each extra one counting 1 less', () => {
    const played = duel([blow([20, 6, 3], [20, 1], [6, 1, 8, 8, 8, 6])])
    expect(played.all('defended')).toMatchObject([{ attack: { total: 27 }, defence: { total: 16 } }])
    expect(played.Grim.wounds).toEqual([33])
  })

  test.each([[[20]], [[20, 7]], [[19, 2]]])('H4 %j is no whole attack roll', (attack) => {
    expect(refusalOf([{ Tor: { attack } }])).toMatch(/^step 1: Tor/)
  })

  test.each([
    [undefined, 7],
    ['small', 15],
    ['medium', 17],
    ['large', 17],
  ])('H5 a 10 with +3, in leather and with the shield %s, is a defence of %d', (shield, total) => {
    const { attack, defence } = defended(blow(10, 10), {
      tor: { attackBonus: 4 },
      grim: { defenceBonus: 3, armour: LEATHER, shield },
    })
    expect([attack.total, defence.total]).toEqual([14, total])
  })

  test('H5 the GM’s modifiers count on attack and defence, but not on damage', () => {
    const played = duel([
      gm('modify', 'Tor', { value: 2 }),
      gm('modify', 'Grim', { value: -1, on: 'defence' }),
      blow(10, 10, [1, 1]),
    ])
    expect(played.all('defended')).toMatchObject([{ attack: { total: 12 }, defence: { total: 5 } }])
    expect(played.Grim.wounds).toEqual([2])
  })

  test.each([
    [13, 'body'],
    [14, 'miss'],
  ])('H7 without a shield, a %d against an attack of 10 gives: %s', (defence, result) => {
    expect(defended(blow(10, defence)).result).toBe(result)
  })

  test('H12 a natural 20 or 1 changes no result by itself', () => {
    expect(defended(blow([20, 1], 19), { grim: { defenceBonus: 5 } }).result).toBe('miss')
    expect(defended(blow(1, 2)).result).toBe('body')
  })
})

describe('shields', () => {
  test.each([
    ['house', 'small', -1, 'body'],
    ['house', 'small', 0, 'shield'],
    ['house', 'small', 7, 'shield'],
    ['house', 'small', 8, 'miss'],
    ['house', 'medium', 9, 'shield'],
    ['house', 'medium', 10, 'miss'],
    ['house', 'large', 9, 'shield'],
    ['house', 'large', 10, 'miss'],
    ['book', 'small', 9, 'shield'],
    ['book', 'small', 10, 'miss'],
    ['book', 'large', 9, 'shield'],
    ['book', 'large', 10, 'miss'],
    ['never', 'small', 13, 'shield'],
    ['never', 'medium', -1, 'body'],
  ])('H8 under %s, a %s shield that is %d ahead gives: %s', (miss, shield, ahead, result) => {
    const face = 10 + ahead - (shield === 'small' ? 4 : 6)
    expect(defended(blow(10, face), { grim: { shield }, settings: { miss } }).result).toBe(result)
  })

  test.each([
    ['small', 6],
    ['medium', 4],
    ['large', 4],
  ])('H6 of 12 damage, a %s shield and leather let %d through', (shield, wound) => {
    expect(duel([blow(10, 10, [5, 7])], { grim: { shield, armour: LEATHER } }).Grim.wounds).toEqual([wound])
  })

  test('H9 a shield soaks nothing of a body hit', () => {
    expect(duel([blow(18, 2, [5, 7])], { grim: { shield: 'large', armour: LEATHER } }).Grim.wounds).toEqual([10])
  })

  test.each([
    [[1, 1], []],
    [[3, 3], []],
    [[3, 4], [1]],
  ])('H9 damage goes down to 0, which is no wound: %j on a medium shield', (damage, wounds) => {
    expect(duel([blow(10, 10, damage)], { grim: { shield: 'medium' } }).Grim.wounds).toEqual(wounds)
  })

  test.each([
    ['full', 'shield', {}, 'd6p+d8p'],
    ['book', 'shield', {}, 'd8p'],
    ['book', 'body', {}, 'd6p+d8p'],
    ['book', 'shield', { weapons: [{ ...handAxe, reach: 2 }] }, 'd4p+d6p'],
  ])('H9 under %s, a %s hit by %j rolls %s', (shieldDamage, hit, tor, dice) => {
    const played = duel([blow(10, hit === 'body' ? 2 : 10)], {
      tor,
      grim: { shield: 'small' },
      settings: { shieldDamage },
    })
    expect(played.fight.prompts[0].fields).toMatchObject([{ name: 'damage', dice }])
  })
})
