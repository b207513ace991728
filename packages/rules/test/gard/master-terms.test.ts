import { describe, expect, test } from 'vitest'
import { PRESETS } from '../../src/gard/settings'
import { DUELLISTS } from '../../src/gard/sheet/duellists'
import { READY } from '../../src/gard/sheet/ready'
import { STRENGTHS } from '../../src/gard/styles'
import { gard } from '../../src/gard/system'
import { endsOf, heroesShare, mixOf, onHolmgangTerms, played, started } from './bouts'
import { duel, gmSets } from './duel'

const { arve, archer, erik, goblin, lindworm } = READY
const { orm } = DUELLISTS

const cardsIn = (mix) => Object.keys(mix).filter((card) => mix[card] > 0)

describe('under the terms', () => {
  test.each([
    ['G37 first blood', { ending: 'firstBlood' }],
    ['G38 the ring', { ring: 'on' }],
    ['G39 no ground', { ground: 0 }],
    ['G39 five steps', { ground: 5 }],
    ['G40 reads', { reads: 'on' }],
    ['G41 a match', { ...PRESETS.holmgang, match: 'on' }],
    ['First blood', PRESETS.firstBlood],
    ['Holmgang', PRESETS.holmgang],
  ])('%s: the master answers legally, and finishes against each strength', (_, terms) => {
    const start = started([arve], [erik], terms)
    expect(STRENGTHS.filter((enemy) => !gard.outcome(played(start, { enemy })))).toEqual([])
  })

  test.each([
    ['an archer', [archer]],
    ['a beast', [lindworm]],
    ['three at once', [goblin, goblin, erik]],
  ])('every strength answers legally and finishes against %s', (_, enemies) => {
    const pairs = enemies.map((_, at) => ({ between: ['f1', `f${at + 2}`] }))
    const start = started([arve], enemies, PRESETS.holmgang, pairs)
    expect(STRENGTHS.filter((hero) => !gard.outcome(played(start, { hero })))).toEqual([])
  })

  test.each(['adept', 'master'])('G40 where cards are read, the %s mixes all three', (style) => {
    expect(cardsIn(mixOf(style, duel(PRESETS.holmgang)))).toEqual(['advance', 'hold', 'retreat'])
  })

  test('where one card is best whatever the other plays, the master does not mix', () => {
    const fight = duel({ ...PRESETS.firstBlood, at: 'pole', erik: { weapons: orm.weapons } })
    expect(mixOf('master', fight).advance).toBe(100)
  })

  test('G39 with no step left, no strength retreats', () => {
    const cornered = duel({ ...PRESETS.holmgang, ground: 0 }, gmSets('Arve', 'guard', 2))
    expect(STRENGTHS.map((style) => mixOf(style, cornered).retreat)).toEqual([0, 0, 0])
  })
})

describe('the three strengths', () => {
  const shareOf = (hero, enemy) => heroesShare(endsOf(onHolmgangTerms(orm), 120, { hero, enemy }))

  test('the adept beats the novice, and the master beats the novice more often', () => {
    const adepts = shareOf('adept', 'novice')
    expect(adepts).toBeGreaterThanOrEqual(0.6)
    expect(shareOf('master', 'novice')).toBeGreaterThan(adepts)
  })

  test('with no terms, the adept plays as the master does', () => {
    const start = started([arve], [erik])
    expect(played(start, { hero: 'adept', enemy: 'adept' })).toEqual(played(start))
  })
})
