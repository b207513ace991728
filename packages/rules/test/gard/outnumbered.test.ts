import { describe, expect, test } from 'vitest'
import { battle, hits, lull, ONE_AGAINST_TWO, refusalOf } from './battle'
import { DAGGER, gmSets, SPEAR, SWORD } from './duel'

const FOES = ['Erik', 'Fredgar', 'Gefjun', 'Hervar']
const against = (count) => ({ pairs: FOES.slice(0, count).map((name) => `Arve ${name}`) })

describe('G25 the first man', () => {
  const plays = (cards) => ({ Arve: Object.fromEntries(cards.map((card, at) => [`card@${FOES[at]}`, card])) })

  test.each([
    ['advance hold hold retreat', undefined],
    ['retreat retreat retreat retreat', undefined],
    ['advance advance retreat retreat', 'step 1: Arve: at most 1 of the cards can be advance'],
    ['hold hold retreat hold', 'step 1: Arve: at most 2 of the cards can be hold'],
  ])('has at most one Advance and two Holds: %s', (cards, refusal) => {
    expect(refusalOf(against(4), plays(cards.split(' ')))).toBe(refusal)
  })

  test('plays a card toward each opponent, and none turns over until all are down (G9)', () => {
    expect(refusalOf(ONE_AGAINST_TWO, plays(['hold']))).toMatch(/card .* is missing/)
    const fight = battle(ONE_AGAINST_TWO, lull('Arve', 'Erik'))
    expect([fight.waiting, fight.all('revealed')]).toEqual([['Fredgar: card'], []])
  })

  test('has a distance, a weapon and a lead in each pair', () => {
    const setUp = {
      ...ONE_AGAINST_TWO,
      movement: 'extended',
      Arve: { weapons: [SWORD, DAGGER] },
      Fredgar: { weapons: [SPEAR] },
    }
    const fight = battle(setUp, {
      Arve: { 'card@Erik': 'advance', 'weapon@Erik': 'Dagger', 'card@Fredgar': 'retreat' },
      ...lull('Erik', 'Fredgar'),
    })
    expect(fight.Arve.distance).toEqual({ Erik: 'dagger', Fredgar: 'pole' })
    expect(fight.waiting).toEqual(['Arve: action', 'Fredgar: action'])
  })

  const beset = {
    Arve: {
      card: 'hold',
      'lead@Erik': 19,
      'lead@Fredgar': 19,
      'reaction@Erik': 'defend',
      'reaction@Fredgar': 'defend',
      'defence@Erik': 19,
    },
    Erik: hits('Erik', 'Arve', 4).Erik,
    Fredgar: hits('Fredgar', 'Arve', 5).Fredgar,
  }

  test('takes no damage until the attacks of every pair are rolled (G18)', () => {
    expect(battle(ONE_AGAINST_TWO, beset)).toMatchObject({ Arve: { guard: 30 }, waiting: ['Arve: defence'] })
  })

  test('has one pool of Guard and body points', () => {
    const round = { ...beset, Arve: { ...beset.Arve, 'defence@Fredgar': 19 } }
    expect(battle(ONE_AGAINST_TWO, gmSets('Arve', 'guard', 6), round).Arve).toMatchObject({ guard: 0, bodyPoints: 17 })
  })

  test('rests for 1 Guard in all, and only if he rests in every pair', () => {
    const tired = [gmSets('Arve', 'guard', 10), gmSets('Erik', 'guard', 10)]
    const apart = battle({ ...ONE_AGAINST_TWO, at: 'pole' }, ...tired, lull('Arve', 'Erik', 'Fredgar'))
    expect(apart.Arve.guard).toBe(11)
    const pressed = battle({ pairs: ['Arve Erik pole', 'Arve Fredgar'] }, ...tired, {
      ...lull('Erik'),
      ...hits('Fredgar', 'Arve', 1, 20),
    })
    expect(pressed).toMatchObject({ Arve: { guard: 10, round: 2 }, Erik: { guard: 11 } })
  })

  test('loses a held lead to an injury from anyone (G16)', () => {
    const round = (attack) => ({
      Arve: { card: 'hold', 'lead@Erik': 2, 'lead@Fredgar': 19, action: 'pass', reaction: 'defend', defence: 19 },
      Erik: { card: 'hold', lead: 19, reaction: 'defend' },
      Fredgar: hits('Fredgar', 'Arve', 3, attack).Fredgar,
    })
    const next = { Arve: { card: 'hold' }, Erik: { card: 'hold' }, Fredgar: { card: 'hold' } }
    expect(battle(ONE_AGAINST_TWO, round(5), next).waiting).toContain('Arve: action')
    expect(battle(ONE_AGAINST_TWO, round(1), next).waiting).toContain('Erik: lead')
  })
})

describe('G26 being outnumbered', () => {
  const round = {
    Arve: { card: 'retreat', 'card@Erik': 'hold', movement: 2, lead: 2, action: 'attack', attack: 5 },
    Erik: { card: 'advance', movement: 19, lead: 19, reaction: 'defend', defence: 19 },
    Fredgar: { card: 'retreat' },
    Gefjun: { card: 'retreat' },
  }

  test.each([
    ['heroic', 2, 0],
    ['realistic', 0, 0],
    ['realistic', 1, -2],
    ['realistic', 2, -4],
  ])(
    '%s, with %i opponents after the first, is %i on every d20 of his and on none of theirs',
    (outnumbered, more, penalty) => {
      const fight = battle({ Fredgar: {}, Gefjun: {}, ...against(1 + more), outnumbered }, round)
      const values = ['moved', 'led', 'exchanged'].map((type) =>
        fight.all(type).flatMap(({ rolls = [] }) => rolls.map(({ value }) => value)),
      )
      expect(values).toEqual([10, 10, 12].map((skill) => [skill + penalty, skill]))
    },
  )

  test('counts in defence too, and no longer once the other has fallen', () => {
    const setUp = { pairs: ['Arve Erik', 'Arve Fredgar free'], outnumbered: 'realistic' }
    const attacked = { ...hits('Erik', 'Arve'), ...lull('Fredgar') }
    const defence = (...first) => battle(setUp, ...first, attacked).all('exchanged')[0].rolls[1].value
    expect([defence(), defence(gmSets('Fredgar', 'bodyPoints', 0))]).toEqual([10, 12])
  })
})
