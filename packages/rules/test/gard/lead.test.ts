import { describe, expect, test } from 'vitest'
import { arveLeads, cards, DAGGER, duel, gmSets, SPEAR, SWORD } from './duel'

describe('G14 who attacks', () => {
  const AT_SWORD = { 'too far': DAGGER, optimal: SWORD, 'too close': SPEAR }
  const NEXT_ROUND = ['Arve: card', 'Erik: card']
  const ROLL = ['Arve: lead', 'Erik: lead']

  test.each([
    ['too far', 'too far', NEXT_ROUND],
    ['too far', 'optimal', ['Erik: action']],
    ['too far', 'too close', ['Erik: action']],
    ['optimal', 'too far', ['Arve: action']],
    ['optimal', 'optimal', ROLL],
    ['optimal', 'too close', ['Arve: action']],
    ['too close', 'too far', ['Arve: action']],
    ['too close', 'optimal', ['Erik: action']],
    ['too close', 'too close', ROLL],
  ])('Arve is %s and Erik is %s: %j', (arve, erik, waiting) => {
    const setUp = { arve: { weapons: [AT_SWORD[arve]] }, erik: { weapons: [AT_SWORD[erik]] } }
    expect(duel(setUp, cards('hold', 'hold')).waiting).toEqual(waiting)
  })
})

describe('G15 the roll for the lead', () => {
  const tired = [gmSets('Arve', 'guard', 10), gmSets('Erik', 'guard', 10)]

  test('is on Combat Experience, and its winner attacks', () => {
    const fight = duel({ erik: { skills: { combatExperience: 16 } } }, arveLeads({ lead: 4 }, { lead: 9 }))
    expect(fight.waiting).toEqual(['Erik: action'])
  })

  test.each([
    ['no winner', {}, arveLeads({ lead: 15 })],
    ['nobody in reach', { at: 'pole' }, cards('hold', 'hold')],
  ])('with %s, both rest and the round ends', (_, setUp, round) => {
    expect(duel(setUp, ...tired, round)).toMatchObject({
      Arve: { guard: 11 },
      Erik: { guard: 11 },
      waiting: ['Arve: card', 'Erik: card'],
    })
  })
})

describe('G16 a rolled lead', () => {
  const KEPT = ['Arve: action']
  const ROLLED_AGAIN = ['Arve: lead', 'Erik: lead']
  const quiet = arveLeads({ action: 'pass' }, { reaction: 'defend' })
  const countered = (attack) => arveLeads({ action: 'pass', defence: 19 }, { reaction: 'counter', attack, damage: 3 })

  test('is kept with no new roll', () => {
    expect(duel({}, quiet, cards('hold', 'hold')).waiting).toEqual(KEPT)
  })

  test('ends when the distance changes, even to another rung where both must roll', () => {
    expect(duel({}, quiet, cards('advance', 'advance')).waiting).toEqual(ROLLED_AGAIN)
  })

  test('ends when the pair leaves the roll cells by a change of weapon', () => {
    const drawsDagger = { Arve: { card: 'hold', action: 'pass' }, Erik: { card: 'hold', weapon: 'Dagger' } }
    const drawsSword = { Arve: { card: 'hold' }, Erik: { card: 'hold', weapon: 'Sword' } }
    expect(duel({ erik: { weapons: [SWORD, DAGGER] } }, quiet, drawsDagger, drawsSword).waiting).toEqual(ROLLED_AGAIN)
  })

  test.each([
    ['body', 'Guard', 5, KEPT],
    ['body', 'body points', 1, ROLLED_AGAIN],
    ['any', 'Guard', 5, ROLLED_AGAIN],
  ])('under injury "%s", when its holder loses %s', (injury, _, attack, waiting) => {
    expect(duel({ injury }, countered(attack), cards('hold', 'hold')).waiting).toEqual(waiting)
  })

  test('outlasts a hit that the armour takes, and a wound to the other fighter', () => {
    expect(duel({ injury: 'any', arve: { armour: 3 } }, countered(1), cards('hold', 'hold')).waiting).toEqual(KEPT)
    const wounds = arveLeads({ action: 'attack', attack: 1, damage: 3 }, { reaction: 'defend', defence: 19 })
    expect(duel({}, wounds, cards('hold', 'hold')).waiting).toEqual(KEPT)
  })
})
