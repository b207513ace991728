import { describe, expect, test } from 'vitest'
import { gard } from '../../src/gard/system'
import { play } from '../scene'
import { move, tableAt } from '../table'
import {
  ARCHER,
  battle,
  battleScene,
  declared,
  gm,
  hits,
  joins,
  kills,
  lull,
  ONE_AGAINST_TWO,
  refusalOf,
  TWO_DUELS,
} from './battle'
import { fighter } from './duel'

const facing = (fight, ...names) => names.map((name) => Object.keys(fight[name].distance).join(' '))

describe('G27 sub-fights', () => {
  test.each([
    [['Arve Erik', 'Arve Fredgar', 'Björn Erik'], /two or more on both sides/],
    [['Arve Erik', 'Björn Fredgar', 'Arve Fredgar'], /two or more on both sides/],
    [['Arve Erik', 'Erik Arve'], /a pair already/],
    [['Arve Erik', 'Björn Canut'], /on the same side/],
  ])('cannot start as %j', (pairs, message) => {
    expect(refusalOf({ pairs })).toMatch(message)
  })

  test('a freed fighter joins a first man, at Free unless the GM says otherwise (G8)', () => {
    const setUp = { ...ONE_AGAINST_TWO, Gefjun: {} }
    expect(battle(setUp, joins('Gefjun', 'Arve')).Arve.distance).toEqual({
      Erik: 'sword',
      Fredgar: 'sword',
      Gefjun: 'free',
    })
    expect(battle(setUp, joins('Gefjun', 'Arve', 'pole')).Gefjun.distance).toEqual({ Arve: 'pole' })
  })

  test('a join in the middle of a round takes effect from the next', () => {
    const setUp = { pairs: ['Arve Erik'], Fredgar: {} }
    const begun = [{ Arve: { card: 'hold' }, Erik: { card: 'hold' } }, joins('Fredgar', 'Arve')]
    expect(battle(setUp, ...begun).waiting).toEqual(['Arve: lead', 'Erik: lead'])
    expect(battle(setUp, ...begun, { Arve: { lead: 20 }, Erik: { lead: 20 } })).toMatchObject({
      Fredgar: { round: 2, distance: { Arve: 'free' } },
    })
  })

  test('a planned join is called off when its opponent falls', () => {
    const { Arve, Erik, ...ruling } = kills('Arve', 'Erik')
    const begun = { ...ruling, Arve: { card: 'hold' }, Erik: { card: 'hold' } }
    const rest = { Arve: { ...Arve, card: undefined }, Erik: { ...Erik, card: undefined } }
    const { fight } = battle({ ...TWO_DUELS, Canut: {} }, begun, joins('Canut', 'Erik'), rest)
    expect(gard.view(fight.state, () => true).fighters.f3.free).toEqual({ clock: 0 })
  })

  test('a join that would put two on both sides splits it, and the pair that remains keeps its distance and lead', () => {
    const round = {
      Arve: { card: 'hold', lead: 2, action: 'pass' },
      Erik: { card: 'hold', lead: 19, reaction: 'defend' },
      Fredgar: { card: 'hold' },
    }
    const setUp = { pairs: ['Arve Erik', 'Arve Fredgar pole'], Björn: {} }
    const fight = battle(setUp, round, joins('Björn', 'Fredgar'), lull('Arve', 'Erik'))
    expect([fight.Arve.distance, fight.Björn.distance]).toEqual([{ Erik: 'sword' }, { Fredgar: 'free' }])
    expect(fight.all('led').at(-1)).toMatchObject({ how: 'held', lead: 'Arve' })
  })

  test('a join leaves the sealed cards of the other opponents standing (G9)', () => {
    const fight = battle({ pairs: ['Arve Erik'], Fredgar: {} }, lull('Erik'), joins('Fredgar', 'Arve'))
    expect(fight.waiting).toEqual(['Arve: card', 'Fredgar: card'])
  })

  test('one who joins leaves every earlier opponent', () => {
    const fight = battle(TWO_DUELS, joins('Arve', 'Fredgar'))
    expect(facing(fight, 'Arve', 'Erik', 'Fredgar')).toEqual(['Fredgar', '', 'Björn Arve'])
  })

  test('one who leaves with a hit still to land takes it before facing anyone else', () => {
    const left = [hits('Erik', 'Arve'), joins('Arve', 'Gefjun')]
    const setUp = { pairs: ['Arve Erik'], Gefjun: {} }
    expect(battle(setUp, ...left).waiting).toEqual(['Erik: damage'])
    expect(battle(setUp, ...left, { Erik: { damage: 4 } }).Arve).toMatchObject({
      guard: 26,
      round: 2,
      distance: { Gefjun: 'free' },
    })
  })

  test('the fallen cannot be joined', () => {
    expect(refusalOf(TWO_DUELS, declared('Erik', 'fled'), joins('Björn', 'Erik'))).toMatch(/not both standing/)
  })

  test('raising one who fell before a join does not put two on both sides', () => {
    const steps = [declared('Fredgar', 'out'), joins('Björn', 'Erik'), declared('Fredgar', 'standing')]
    expect(facing(battle({ ...ONE_AGAINST_TWO, Björn: {} }, ...steps), 'Erik', 'Fredgar')).toEqual(['Arve Björn', ''])
  })
})

describe('G27 the GM’s groupings', () => {
  const unpaired = (setUp) => play({ ...battleScene({ pairs: [], ...setUp }), pairs: undefined })

  test('free parts a fighter from every opponent, and the fight then waits for the GM', () => {
    const fight = battle(ONE_AGAINST_TWO, gm({ type: 'free', fighter: 'Arve' }))
    expect([fight.waiting, fight.Arve.distance, gard.outcome(fight.fight.state)]).toEqual([[], {}, undefined])
  })

  test('a fight with no pairs given is paired in order, and those left over are spread evenly', () => {
    const fight = unpaired({ Arve: {}, Björn: {}, Erik: {}, Fredgar: {}, Gefjun: {}, Hervar: {} })
    expect(facing(fight, 'Arve', 'Björn')).toEqual(['Erik Gefjun', 'Fredgar Hervar'])
  })

  test('an archer is paired only when there is no fight to shoot into', () => {
    expect(facing(unpaired({ Arve: ARCHER, Björn: {}, Erik: {} }), 'Arve', 'Björn')).toEqual(['', 'Erik'])
    expect(facing(unpaired({ Arve: ARCHER, Erik: {} }), 'Arve')).toEqual(['Erik'])
  })

  test('pairAll relieves an outnumbered friend before it outnumbers an enemy', () => {
    const fight = battle({ pairs: ['Arve Erik', 'Björn Fredgar', 'Björn Gefjun'], Canut: {} }, gm({ type: 'pairAll' }))
    expect(facing(fight, 'Björn', 'Canut')).toEqual(['Gefjun', 'Fredgar'])
  })
})

describe('a fighter who enters mid-fight', () => {
  const inRoundTwo = () => tableAt(battle({ pairs: ['Arve Erik'] }, lull('Arve', 'Erik')).fight)
  const enters = (id, sheet) => ({ enter: { id, sheet: { armour: 0, ...fighter('Gefjun', 'enemies', sheet) } } })

  test('is free, and can join the round that is about to be played (G29)', () => {
    const entered = move(inRoundTwo(), enters('f9'))
    expect(entered.fight.prompts.map(({ fighter }) => fighter)).toEqual(['f1', 'f2'])
    const { state } = move(entered, { rule: { type: 'pairAll' } }).fight
    expect(gard.report(state, 'f9')).toMatchObject({ guard: 30, round: 2, distance: { Arve: 'free' } })
  })

  test('with a bow is a third man at once (G30)', () => {
    expect(move(inRoundTwo(), enters('f9', ARCHER)).fight.prompts.at(-1)).toMatchObject({
      fighter: 'f9',
      fields: [{ name: 'target' }],
    })
  })

  test('takes back a fight that was won', () => {
    const won = tableAt(battle({ pairs: ['Arve Erik'] }, kills('Arve', 'Erik')).fight)
    const outcomes = [won, move(won, enters('f9'))].map(({ fight }) => gard.outcome(fight.state))
    expect(outcomes).toEqual([{ winner: 'heroes' }, undefined])
  })

  test('must be standing, and not there already', () => {
    expect(move(inRoundTwo(), enters('f9', { wounds: 20 })).refusal.message).toMatch(/is out/)
    expect(move(inRoundTwo(), enters('f2')).refusal.message).toMatch(/already/)
  })
})
