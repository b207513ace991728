import { describe, expect, test } from 'vitest'
import { gard } from '../../src/gard/system'
import { ARCHER, battle, lull, ONE_AGAINST_TWO } from './battle'
import { arveHits, arveLeads, duel, gmSets } from './duel'

describe('G37 first blood', () => {
  const FIRST_BLOOD = { ending: 'firstBlood' }
  const noGuard = [gmSets('Arve', 'guard', 0), gmSets('Erik', 'guard', 0)]
  const trade = (arve, erik) =>
    arveLeads({ action: 'attack', attack: arve, damage: 3 }, { reaction: 'counter', attack: erik, damage: 3 })

  test('a hit that takes the last of the Guard draws none, and one point more does', () => {
    const after = (damage) => duel(FIRST_BLOOD, gmSets('Erik', 'guard', 4), arveHits(damage)).Erik
    expect(after(4)).toMatchObject({ guard: 0, bodyPoints: 20, status: 'standing' })
    expect(after(5)).toMatchObject({ guard: 0, bodyPoints: 19, status: 'yielded' })
  })

  test('a perfect hit draws it through a full Guard, and the fight is won', () => {
    const fight = duel(FIRST_BLOOD, arveHits(1, 1))
    expect([fight.Erik.status, gard.outcome(fight.fight.state)]).toEqual(['yielded', { winner: 'heroes' }])
  })

  test('a hit that the armour stops draws none', () => {
    expect(duel({ ...FIRST_BLOOD, erik: { armour: 5 } }, ...noGuard, arveHits(5)).Erik.status).toBe('standing')
  })

  test('G19 blood drawn by a first hit stops the second', () => {
    const fight = duel(FIRST_BLOOD, ...noGuard, trade(2, 6))
    expect([fight.Arve.bodyPoints, fight.Erik.status]).toEqual([20, 'yielded'])
    expect(fight.all('forestalled')).toMatchObject([{ hit: { by: 'Erik' }, yielded: true }])
  })

  test('G19 two who are bloodied in the same step draw', () => {
    const fight = duel(FIRST_BLOOD, ...noGuard, trade(7, 2))
    expect([fight.Arve.status, fight.Erik.status, gard.outcome(fight.fight.state)]).toEqual(['yielded', 'yielded', {}])
  })

  test('one whom the blow fells is out, and does not yield', () => {
    expect(duel({ ...FIRST_BLOOD, erik: { bodyPoints: 5 } }, arveHits(5, 1)).Erik.status).toBe('out')
  })

  test.each([
    [9, 'yielded'],
    [10, 'out'],
  ])('G35 a wound of %i to the head finds its place first, and leaves the fighter %s', (damage, status) => {
    const setUp = { ...FIRST_BLOOD, bodyParts: 'on' }
    expect(duel(setUp, arveHits(damage, 1), { Arve: { location: 1 } }).Erik.status).toBe(status)
  })

  test('old wounds, and points that the GM takes off, are not blood drawn', () => {
    const fight = duel({ ...FIRST_BLOOD, arve: { wounds: 5 } }, gmSets('Erik', 'bodyPoints', 3), lull('Arve', 'Erik'))
    expect([fight.Arve.status, fight.Erik.status]).toEqual(['standing', 'standing'])
  })

  test('G30 an arrow draws it too, and the rest of a battle goes on', () => {
    const shot = { Björn: { target: 'Erik', attack: 1, damage: 2 } }
    const fight = battle(
      { ...FIRST_BLOOD, ...ONE_AGAINST_TWO, Björn: ARCHER },
      { ...lull('Erik', 'Fredgar'), ...shot, Arve: { card: 'hold', 'lead@Erik': 20, 'lead@Fredgar': 20 } },
    )
    expect([fight.Erik.status, fight.Fredgar.status, fight.Arve.round]).toEqual(['yielded', 'standing', 2])
  })
})
