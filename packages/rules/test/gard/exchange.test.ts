import { describe, expect, test } from 'vitest'
import { arveLeads, DAGGER, duel, gmSets } from './duel'

const hitsOf = (fight) => fight.all('exchanged')[0].hits.map(({ by, order }) => `${by} ${order}`)

describe('G17 the exchange', () => {
  const tired = [gmSets('Arve', 'guard', 10), gmSets('Erik', 'guard', 10)]

  test('the attacker chooses first, and the defender sees it', () => {
    expect(duel({}, arveLeads()).waiting).toEqual(['Arve: action'])
    const fight = duel({}, arveLeads({ action: 'pass' }))
    expect(fight.waiting).toEqual(['Erik: reaction'])
    expect(fight.all('acted')).toMatchObject([{ action: 'pass' }])
  })

  test('a defender who is too far cannot counter, and is not asked', () => {
    const fight = duel({ erik: { weapons: [DAGGER] } }, arveLeads({ action: 'attack' }, { reaction: 'counter' }))
    expect(fight.waiting).toEqual(['Arve: attack', 'Erik: defence'])
  })

  test.each([
    [5, 6, ['Arve first']],
    [6, 6, []],
    [7, 6, []],
    [13, 20, []],
  ])('attack %i against defence %i: only a winning attack hits', (attack, defence, hits) => {
    expect(hitsOf(duel({}, arveLeads({ action: 'attack', attack }, { reaction: 'defend', defence })))).toEqual(hits)
  })

  test.each([
    [12, 8, ['Arve first']],
    [13, 7, ['Erik first']],
    [8, 4, ['Arve first', 'Erik second']],
    [10, 4, ['Arve second', 'Erik first']],
    [9, 4, ['Arve first', 'Erik first']],
    [13, 8, []],
  ])('attack %i against a counter of %i, which is at −5', (attack, counter, hits) => {
    const round = arveLeads({ action: 'attack', attack }, { reaction: 'counter', attack: counter })
    expect(hitsOf(duel({}, round))).toEqual(hits)
  })

  test('pass and defend: nothing is rolled, and both rest', () => {
    const fight = duel({}, ...tired, arveLeads({ action: 'pass' }, { reaction: 'defend' }))
    expect(fight).toMatchObject({ Arve: { guard: 11 }, Erik: { guard: 11 }, waiting: ['Arve: card', 'Erik: card'] })
  })

  test('pass and counter: the attacker rests, and the defender attacks with no −5', () => {
    const round = arveLeads({ action: 'pass', defence: 13 }, { reaction: 'counter', attack: 12, damage: 4 })
    expect(duel({}, ...tired, round)).toMatchObject({ Arve: { guard: 7 }, Erik: { guard: 10 } })
  })
})
