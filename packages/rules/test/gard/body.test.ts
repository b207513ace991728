import { describe, expect, test } from 'vitest'
import { partAt, pointsOf } from '../../src/gard/sheet/body'
import { gard } from '../../src/gard/system'
import { BOW, battle, hits, refusalOf } from './battle'
import { DAGGER, duel, gmSets, SHIELD, SPEAR, SWORD, weapon } from './duel'

describe('G34 a part’s points', () => {
  const TOTALS = Array.from({ length: 22 }, (_, at) => 15 + at)

  test.each([
    ['head rightArm leftArm', '8 8 9 9 10 10 11 11 12 12 12 13 14 14 15 15 16 16 17 17 18 18'],
    ['chest', '15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32 33 34 35 36'],
    ['stomach rightLeg leftLeg', '10 11 11 12 13 13 14 15 15 16 17 18 19 19 20 21 21 22 23 23 24 25'],
  ])('for %s, from a total of 15 to 36', (parts, row) => {
    for (const part of parts.split(' ')) expect(TOTALS.map((total) => pointsOf(part, total)).join(' ')).toBe(row)
  })

  test.each([
    [1, 1, 1],
    [13, 7, 9],
    [14, 7, 9],
    [37, 19, 25],
    [38, 19, 25],
  ])('outside the table, a total of %i gives half (%i), all and two thirds (%i)', (total, a, c) => {
    expect(['head', 'chest', 'stomach'].map((part) => pointsOf(part, total))).toEqual([a, total, c])
  })
})

describe('G35 a hit on the body', () => {
  const wounds = (location, damage, attack = 1) => {
    const round = hits('Arve', 'Erik', damage, attack)
    return { ...round, Arve: { ...round.Arve, location } }
  }
  const on = (erik = {}, ...steps) => duel({ bodyParts: 'on', erik }, ...steps)
  const weaponsLeft = ({ fight }) => gard.view(fight.state, () => true).fighters.f2.weapons.map(({ name }) => name)

  test.each([
    [1, 2, 'head'],
    [3, 4, 'rightArm'],
    [5, 6, 'leftArm'],
    [7, 11, 'chest'],
    [12, 14, 'stomach'],
    [15, 17, 'rightLeg'],
    [18, 20, 'leftLeg'],
  ])('with %i to %i is on the %s', (least, most, part) => {
    expect([partAt(least), partAt(most)]).toEqual([part, part])
  })

  test('is placed only if it reaches the body, and the setting is on', () => {
    expect(on({}, wounds(undefined, 4)).waiting).toEqual(['Arve: location'])
    expect(on({}, wounds(undefined, 4, 5)).Erik.round).toBe(2)
    expect(duel({}, wounds(undefined, 4)).Erik.round).toBe(2)
  })

  test('takes what reached the body off both the part and the total', () => {
    const { Erik } = on({}, gmSets('Erik', 'guard', 3), wounds(12, 7, 5))
    expect(Erik).toMatchObject({ bodyPoints: 16, parts: { stomach: 9, head: 10 } })
  })

  test.each([
    ['head', 1, true],
    ['chest', 7, true],
    ['stomach', 12, true],
    ['rightArm', 3, false],
    ['leftLeg', 20, false],
  ])('that takes the %s (%i) to 0 puts the fighter out: %s', (part, face, out) => {
    expect(on({}, gmSets('Erik', part, 4), wounds(face, 4)).Erik.out).toBe(out)
    expect(on({}, gmSets('Erik', part, 5), wounds(face, 4)).Erik.out).toBe(false)
  })

  test('that fells by the head stops the second hit (G19)', () => {
    const round = wounds(1, 10)
    const fight = on({}, { ...round, Erik: { ...round.Erik, reaction: 'counter', attack: 3, damage: 5 } })
    expect(fight).toMatchObject({ Arve: { guard: 30 }, Erik: { out: true, bodyPoints: 10 } })
  })

  test.each([
    ['right', 'a sword', [SWORD], ['Bare hands']],
    ['left', 'a sword', [SWORD], ['Sword']],
    ['right', 'sword and shield', [SHIELD, SWORD], ['Shield']],
    ['left', 'sword and shield', [SHIELD, SWORD], ['Sword']],
    ['left', 'sword and dagger', [SWORD, DAGGER], ['Sword']],
    ['left', 'a spear', [SPEAR], ['Bare hands']],
    ['left', 'a bow', [BOW], ['Bare hands']],
    ['left', 'a crossbow', [weapon('Crossbow', 'ranged', 'crossbow')], ['Bare hands']],
    ['left', 'a sling', [weapon('Sling', 'ranged', 'sling')], ['Sling']],
    ['right', 'claws', [weapon('Claw', 'claw', 'brawling')], ['Claw']],
    ['right', 'a spell', [weapon('Frost', 'ranged', 'spell')], ['Frost']],
  ])('that takes the %s arm of one with %s loses its weapon', (arm, _, weapons, left) => {
    expect(weaponsLeft(on({ weapons }, wounds(arm === 'right' ? 3 : 5, 10)))).toEqual(left)
  })

  test('that takes a leg leaves only Hold, and no forced Retreats', () => {
    const setUp = { pairs: ['Arve Erik', 'Arve Fredgar', 'Arve Gefjun'], bodyParts: 'on' }
    const lamed = gmSets('Arve', 'rightLeg', 0)
    expect(battle(setUp, lamed, { Arve: { card: 'hold' } }).waiting).not.toContain('Arve: card')
    expect(refusalOf(setUp, lamed, { Arve: { card: 'retreat' } })).toMatch(/card must be one of hold,/)
  })
})
