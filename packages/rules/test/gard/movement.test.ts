import { describe, expect, test } from 'vitest'
import { attempt, play } from '../scene'
import { arveLeads, cards, DAGGER, duel, duelScene, SHIELD, SWORD } from './duel'

const distance = (fight) => fight.Arve.distance.Erik

describe('G8 the ladder', () => {
  test('runs from Free in to Body', () => {
    // A dagger against bare hands, so that nobody rolls for the lead, and whoever has it passes.
    const round = {
      Arve: { card: 'advance', action: 'pass', reaction: 'defend' },
      Erik: { card: 'advance', action: 'pass', reaction: 'defend' },
    }
    const fight = duel({ at: 'free', arve: { weapons: [DAGGER] }, erik: { weapons: [] } }, ...Array(6).fill(round))
    expect(fight.all('moved').map(({ to }) => to)).toEqual(['spear', 'pole', 'sword', 'dagger', 'shield', 'body'])
  })

  test('a new pair starts at Free unless the GM says otherwise', () => {
    expect(distance(play({ ...duelScene({}), pairs: undefined }))).toBe('free')
    expect(distance(duel({ at: 'dagger' }))).toBe('dagger')
    expect(attempt(duelScene({ at: 'yonder' })).refusal).toMatch(/distance must be one of body, /)
  })
})

test('G9 no card turns over until both are down', () => {
  const half = duel({}, { Arve: { card: 'advance' } })
  expect(half.waiting).toEqual(['Erik: card'])
  expect(half.all('revealed')).toEqual([])
  expect(JSON.stringify(half.fight.state)).not.toContain('advance')
  expect(duel({}, cards('advance', 'hold')).all('revealed')).toMatchObject([{ cards: ['advance', 'hold'] }])
})

describe('G10 the weapon', () => {
  const twoWeapons = { at: 'dagger', arve: { weapons: [SWORD, DAGGER] } }

  test('is named on the same card, and only by one who has a choice', () => {
    expect(duel(twoWeapons).waiting).toEqual(['Arve: card, weapon', 'Erik: card'])
  })

  test('gives the round its length and damage, and is remembered', () => {
    const erik = { card: 'hold', reaction: 'defend', defence: 19 }
    const arve = { card: 'hold', action: 'attack', attack: 5, damage: 6 }
    const fight = duel(twoWeapons, { Arve: { ...arve, weapon: 'Dagger' }, Erik: erik }, { Arve: arve, Erik: erik })
    expect(fight.all('led')).toMatchObject([
      { lead: 'Arve', how: 'reach' },
      { lead: 'Arve', how: 'reach' },
    ])
    expect(fight.all('struck').map(({ dice }) => dice)).toEqual(['1d6', '1d6'])
  })

  test('gives its skill in defence too', () => {
    const staff = { name: 'Staff', length: 'pole', skill: 'polearms', damage: '1d6' }
    const round = {
      Arve: { card: 'hold', action: 'attack', attack: 5 },
      Erik: { card: 'hold', weapon: 'Staff', reaction: 'defend', defence: 5 },
    }
    const [{ rolls }] = duel({ erik: { weapons: [SWORD, staff], skills: { polearms: 15 } } }, round).all('exchanged')
    expect(rolls[1]).toMatchObject({ skill: 'polearms', value: 15 })
  })

  test('uses One-handed and shield in both hands when there is a shield', () => {
    const arve = { weapons: [SWORD, SHIELD], skills: { oneHandedAndShield: 8 } }
    const [{ rolls }] = duel(
      { arve },
      arveLeads({ action: 'attack', attack: 9 }, { reaction: 'defend', defence: 19 }),
    ).all('exchanged')
    expect(rolls[0]).toMatchObject({ skill: 'oneHandedAndShield', value: 8, grade: 'failure' })
  })
})

describe('G11 basic movement', () => {
  test.each([
    ['advance', 'dagger'],
    ['hold', 'sword'],
    ['retreat', 'pole'],
  ])('two %s cards happen with no roll', (card, to) => {
    expect(distance(duel({}, cards(card, card)))).toBe(to)
  })

  test.each([
    ['advance', 3, 'retreat', 4, 'dagger'],
    ['advance', 4, 'retreat', 3, 'pole'],
    ['advance', 11, 'hold', 10, 'sword'],
  ])('%s (%i) against %s (%i): the winner’s card happens', (arve, arveRolls, erik, erikRolls, to) => {
    const round = { Arve: { card: arve, movement: arveRolls }, Erik: { card: erik, movement: erikRolls } }
    expect(distance(duel({}, round))).toBe(to)
  })

  test.each([
    ['advance', 'hold', 'pole'],
    ['advance', 'retreat', 'sword'],
    ['hold', 'retreat', 'dagger'],
  ])('%s against %s with no winner: the card that neither played happens', (arve, erik, to) => {
    for (const face of [7, 15]) {
      expect(distance(duel({}, { Arve: { card: arve, movement: face }, Erik: { card: erik, movement: face } }))).toBe(
        to,
      )
    }
  })
})

test.each([
  ['advance', 'advance', 'shield'],
  ['advance', 'hold', 'dagger'],
  ['advance', 'retreat', 'sword'],
  ['hold', 'hold', 'sword'],
  ['hold', 'retreat', 'pole'],
  ['retreat', 'retreat', 'spear'],
])('G12 extended movement: %s and %s go from Sword to %s with no roll', (arve, erik, to) => {
  expect(distance(duel({ movement: 'extended' }, cards(arve, erik)))).toBe(to)
})

describe('G13 the ends of the ladder', () => {
  test.each([
    ['shield', 'advance', 'body'],
    ['body', 'advance', 'body'],
    ['spear', 'retreat', 'free'],
    ['free', 'retreat', 'free'],
  ])('from %s, two %s cards stop at %s', (at, card, to) => {
    expect(distance(duel({ at, movement: 'extended' }, cards(card, card)))).toBe(to)
  })

  test('a move that the end swallows does not end a held lead', () => {
    const fight = duel(
      { at: 'body' },
      arveLeads({ action: 'pass' }, { reaction: 'defend' }),
      cards('advance', 'advance'),
    )
    expect(fight.all('led').at(-1)).toMatchObject({ how: 'held', lead: 'Arve' })
  })
})
