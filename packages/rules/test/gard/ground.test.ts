import { describe, expect, test } from 'vitest'
import { cardOdds } from '../../src/gard/odds/cards'
import { attempt } from '../scene'
import { battle, gm, refusalOf } from './battle'
import { cards, duel, duelScene, gmSets, promptOf, viewOf } from './duel'

/** Out of reach, where a round is nothing but its cards. */
const APART = { at: 'free', movement: 'extended' }

describe('G39 ground', () => {
  const groundAfter = (ground, ...played) =>
    duel(
      { ...APART, ground, arve: { weapons: [] }, erik: { weapons: [] } },
      ...played.map((card) => cards(card, 'hold')),
    ).Arve.ground

  test('a Retreat spends a step, although the end of the ladder swallows it', () => {
    expect([groundAfter(2), groundAfter(2, 'retreat'), groundAfter(2, 'retreat', 'retreat')]).toEqual([2, 1, 0])
  })

  test('an Advance wins one back, up to the starting number, and a Hold does nothing', () => {
    expect(groundAfter(2, 'retreat', 'retreat', 'advance', 'hold')).toBe(1)
    expect(groundAfter(2, 'retreat', 'advance', 'advance')).toBe(2)
    expect(groundAfter(0, 'advance')).toBe(0)
  })

  test('G11 it is spent by the card, whoever wins the footwork', () => {
    const lost = { Arve: { card: 'retreat', movement: 20 }, Erik: { card: 'advance', movement: 2 } }
    expect(duel({ at: 'free', ground: 1 }, lost).Arve).toMatchObject({ ground: 0, distance: { Erik: 'spear' } })
  })

  test('with none left, Retreat cannot be played', () => {
    const steps = [cards('retreat', 'hold'), cards('retreat', 'hold')]
    expect(attempt(duelScene({ ...APART, ground: 1 }, ...steps)).refusal).toBe(
      'step 2: Arve: card must be one of advance, hold, not "retreat"',
    )
  })

  test('open ground is not counted', () => {
    expect(groundAfter('open', ...Array(7).fill('retreat'))).toBeUndefined()
  })

  test.each([6, -1, 1.5, '1'])('%j is no ground', (ground) => {
    expect(attempt(duelScene({ ground })).refusal).toMatch(/^settings\.ground: .*"open"\|0\|1\|2\|3\|4\|5/)
  })

  test('the GM can put a wall behind one fighter, and take it away', () => {
    const wall = gm({ type: 'ground', fighter: 'Arve', ground: 0 })
    const walled = duel(APART, wall, cards('advance', 'retreat'))
    expect([promptOf(walled, 'f1').fields[0].options, walled.Erik.ground]).toEqual([['advance', 'hold'], undefined])
    expect(duel({ ground: 3 }, wall, gm({ type: 'ground', fighter: 'Arve' })).Arve.ground).toBe(3)
    expect(duel({ ground: 0 }, gm({ type: 'ground', fighter: 'Arve', ground: 'open' })).Arve.ground).toBeUndefined()
  })

  test('the GM can change the steps that are left, within the starting number', () => {
    expect(duel({ ...APART, ground: 3 }, gmSets('Arve', 'ground', 0), cards('advance', 'retreat')).Arve.ground).toBe(1)
    expect(attempt(duelScene({ ground: 3 }, gmSets('Arve', 'ground', 4))).refusal).toContain('from 0 to 3')
    expect(attempt(duelScene({}, gmSets('Arve', 'ground', 1))).refusal).toContain('open ground')
  })

  test('a Retreat that is sealed is asked for again when the ground goes', () => {
    const fight = duel({ ground: 1 }, { Arve: { card: 'retreat' } }, gmSets('Arve', 'ground', 0))
    expect(fight.waiting).toContain('Arve: card')
  })

  describe('G25 a first man', () => {
    const THREE = { ...APART, ground: 2, pairs: ['Arve Erik', 'Arve Fredgar', 'Arve Gefjun'] }
    const plays = (erik, fredgar, gefjun) => ({
      Arve: { 'card@Erik': erik, 'card@Fredgar': fredgar, 'card@Gefjun': gefjun },
      ...Object.fromEntries(['Erik', 'Fredgar', 'Gefjun'].map((name) => [name, { card: 'retreat' }])),
    })

    test('spends one step, from however many he Retreats', () => {
      expect(battle(THREE, plays('retreat', 'retreat', 'hold')).Arve.ground).toBe(1)
    })

    test('spends none, and wins one back, in a round where he Advances on anyone', () => {
      const rounds = [plays('retreat', 'hold', 'hold'), plays('retreat', 'retreat', 'advance')]
      expect(battle(THREE, ...rounds).Arve.ground).toBe(2)
    })

    test('may Hold against all only when he has none left, and still has one Advance', () => {
      const cornered = gmSets('Arve', 'ground', 0)
      expect(refusalOf(THREE, plays('hold', 'hold', 'hold'))).toContain('at most 2')
      expect(refusalOf(THREE, cornered, plays('hold', 'hold', 'hold'))).toBeUndefined()
      expect(refusalOf(THREE, cornered, plays('advance', 'advance', 'hold'))).toContain('at most 1')
    })
  })

  test('P12 anyone can see it, and the odds leave out a Retreat that cannot come', () => {
    const view = viewOf(duel({ ground: 1 }, gmSets('Erik', 'ground', 0)), (id) => id === 'f1')
    expect(view.fighters.f2.ground).toEqual({ now: 0, full: 1 })
    expect(new Set(cardOdds(view, 'f1', 'f2').meetings.map(({ theirs }) => theirs))).toEqual(
      new Set(['advance', 'hold']),
    )
  })
})
