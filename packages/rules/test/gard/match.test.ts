import { describe, expect, test } from 'vitest'
import { gard } from '../../src/gard/system'
import { battle, gm, hits, lull, ONE_AGAINST_TWO } from './battle'
import { arveLeads, cards, gmSets, viewOf } from './duel'

describe('G41 a match', () => {
  const MATCH = { match: 'on', ending: 'firstBlood', pairs: ['Arve Erik'] }
  const wins = (name, other) => hits(name, other, 2, 1)
  const [ARVE_WINS, ERIK_WINS] = [wins('Arve', 'Erik'), wins('Erik', 'Arve')]
  const DRAWN = arveLeads({ action: 'attack', attack: 7, damage: 3 }, { reaction: 'counter', attack: 2, damage: 3 })
  const drawn = [{}, gmSets('Arve', 'guard', 0), gmSets('Erik', 'guard', 0), DRAWN]
  const outcomeOf = ({ fight }) => gard.outcome(fight.state)

  test('is not over after one bout, or at one each', () => {
    const [one, each] = [battle(MATCH, ARVE_WINS), battle(MATCH, ARVE_WINS, ERIK_WINS)]
    expect([one.Arve.bouts, one.Erik.bouts, outcomeOf(one), outcomeOf(each)]).toEqual([1, 0, undefined, undefined])
    expect(viewOf(each).match).toEqual({ bout: 2, score: { heroes: 1, enemies: 1 }, ended: { winner: 'enemies' } })
  })

  test.each([
    ['2–0', [ARVE_WINS, ARVE_WINS], 'heroes'],
    ['1–2', [ARVE_WINS, ERIK_WINS, ERIK_WINS], 'enemies'],
  ])('is won %s, and then nothing is asked', (_, bouts, winner) => {
    const fight = battle(MATCH, ...bouts, {})
    expect([outcomeOf(fight), fight.fight.prompts]).toEqual([{ winner }, []])
  })

  test('a drawn bout counts for nobody', () => {
    const fight = battle(MATCH, ARVE_WINS, ...drawn, ...drawn, {})
    expect(viewOf(fight).match).toEqual({ bout: 4, score: { heroes: 1, enemies: 0 } })
  })

  test('each bout begins from full strength, at round 1, as the first did', () => {
    const setUp = { ...MATCH, ground: 1, movement: 'extended', bodyParts: 'on', pairs: ['Arve Erik pole'] }
    const worn = gm(
      { type: 'disarm', fighter: 'Arve', weapon: 'Sword' },
      { type: 'adjust', fighter: 'Arve', track: 'head', to: 2 },
      { type: 'adjust', fighter: 'Arve', track: 'guard', to: 1 },
      { type: 'adjust', fighter: 'Erik', track: 'bodyPoints', to: 0 },
    )
    const [first, second] = [battle(setUp), battle(setUp, cards('retreat', 'hold'), worn, {})]
    expect([second.Arve, second.Erik]).toEqual([{ ...first.Arve, bouts: 1 }, first.Erik])
    expect(viewOf(second).fighters).toEqual(viewOf(first).fighters)
  })

  test('a modifier that the GM gave for the fight lasts into the next bout, and one for a round does not', () => {
    const modify = (value, lasts) => ({ type: 'modify', fighter: 'Arve', value, lasts })
    const yields = { type: 'declare', fighter: 'Erik', status: 'yielded' }
    const { match, fighters } = viewOf(battle(MATCH, gm(modify(1, 'fight'), modify(2, 'round'), yields), {}))
    expect([match.bout, fighters.f1.known.modifiers]).toMatchObject([2, [{ value: 1 }]])
  })

  test('the next bout needs no answer from anyone, and waits for a beat', () => {
    const { waiting, fight } = battle(MATCH, ARVE_WINS)
    expect([waiting, fight.prompts.map(({ opens }) => opens)]).toEqual([[], [true, true]])
  })

  test('it lasts as long as all its bouts', () => {
    const { fight } = battle(
      MATCH,
      lull('Arve', 'Erik'),
      ARVE_WINS,
      lull('Arve', 'Erik'),
      lull('Arve', 'Erik'),
      ARVE_WINS,
    )
    expect(gard.time.elapsed(fight.state)).toBe(5)
  })

  test('yielding loses a bout, and conceding loses the match, in a bout or between two', () => {
    const concedes = gm({ type: 'concede', fighter: 'Arve' })
    expect(outcomeOf(battle(MATCH, gm({ type: 'declare', fighter: 'Arve', status: 'yielded' })))).toBeUndefined()
    expect(outcomeOf(battle(MATCH, concedes))).toEqual({ winner: 'enemies' })
    expect(outcomeOf(battle(MATCH, ARVE_WINS, concedes))).toEqual({ winner: 'enemies' })
  })

  test.each(['dead', 'fled'])(
    'in a battle a bout lasts until a side is beaten, and the %s fight no other',
    (status) => {
      const leaves = gm({ type: 'declare', fighter: 'Erik', status })
      const setUp = { ...MATCH, ...ONE_AGAINST_TWO }
      expect(battle(setUp, leaves).Arve.bouts).toBe(0)
      const next = battle(setUp, leaves, wins('Arve', 'Fredgar'), {})
      expect([next.Arve.bouts, next.Arve.distance, next.Erik.status]).toEqual([1, { Fredgar: 'sword' }, status])
    },
  )

  test('a fight that the GM makes a match of counts as its first bout', () => {
    const fight = battle({ ...MATCH, match: 'off' }, ARVE_WINS, gm({ type: 'settle', settings: { match: 'on' } }))
    expect([fight.Arve.bouts, fight.Erik.status, fight.Arve.distance]).toEqual([1, 'standing', { Erik: 'free' }])
  })
})
