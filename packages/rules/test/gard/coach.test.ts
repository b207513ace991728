import { describe, expect, test } from 'vitest'
import { legalAnswer, onceEach, validate } from '../../src'
import { CARDS, DUELLISTS, PRESETS, READS, READY, shownBy } from '../../src/gard'
import { chanceOf, duelAsSeen, review } from '../../src/gard/coach'
import { habitsIn } from '../../src/gard/coach/habits'
import { gard } from '../../src/gard/system'
import { cardOf } from './duel'
import { watched } from './watched'

const { ylva, orm, tove, ulf } = DUELLISTS
const MATCH = { ...PRESETS.holmgang, match: 'on' }
const SEEDS = [1, 2, 3, 4, 5, 6]
const roundOf = (battle) => Object.values(battle.subFights)[0]

/** The first fighter plays as the master does, but for what `instead` gives for a field. */
const masterBut = (instead) => (_, battle, question) => {
  const wish = question.fighter === 'f1' && instead(question.fields[0].name, battle)
  return wish ? legalAnswer(question.fields, () => [wish]) : undefined
}

const MATCHES = SEEDS.map((seed) => ({ seed }))
const PASSING = { pilot: masterBut((field) => field === 'action' && 'pass') }
const reviewed = onceEach((how) => {
  const { steps, winner } = watched([ylva, orm], MATCH, how)
  return { ...review(steps), steps, winner }
})

describe('the master’s own play has no mistakes', () => {
  test('in a match', () => {
    expect(MATCHES.map(reviewed).flatMap(({ advice }) => [...advice.f1.mistakes, ...advice.f2.mistakes])).toEqual([])
  })

  test.each([
    ['to first blood', [tove, ulf], PRESETS.firstBlood],
    ['to the fall', [READY.arve, READY.erik], {}],
  ])('%s', (_, sheets, settings) => {
    for (const seed of SEEDS) {
      const { advice } = review(watched(sheets, settings, { seed }).steps)
      expect([...advice.f1.mistakes, ...advice.f2.mistakes]).toEqual([])
    }
  })

  test('when it leaves the sound mix to punish a habit', () => {
    const pilot = masterBut((field) => field === 'card' && 'hold')
    for (const seed of SEEDS)
      expect(review(watched([orm, ylva], MATCH, { seed, pilot }).steps).advice.f2.mistakes).toEqual([])
  })
})

describe('a planted blunder', () => {
  test('is found where it was made, with the better card and why', () => {
    // One who has no ground cannot Retreat, so Hold reads nothing of theirs, and their Advance reads it.
    let planted = 0
    const pilot = masterBut((field, battle) => {
      if (field !== 'card' || planted || !battle.fighters.f2.stepsSpent) return undefined
      planted = roundOf(battle).round
      return 'hold'
    })
    const { rounds, advice } = review(watched([ylva, orm], PRESETS.holmgang, { pilot }).steps)
    expect(advice.f1.mistakes).toMatchObject([
      { made: { card: 'hold' }, better: { card: 'advance' }, reason: { is: 'read', card: 'advance' } },
    ])
    const [{ at, cost }] = advice.f1.mistakes
    expect(rounds[at].round).toBe(planted)
    expect(rounds[at].choices).toBeCloseTo(-cost, 1)
  })

  test('in the exchange leaves a position that the rules take, with that very choice to make', () => {
    const [{ better, position }] = reviewed(PASSING).advice.f1.mistakes
    const state = validate(gard.schemas.state, JSON.parse(JSON.stringify(position)))
    const [{ questions }] = gard.pending(state.value)
    expect([better, questions]).toMatchObject([{ action: 'attack' }, [{ fighter: 'f1', fields: [{ name: 'action' }] }]])
  })

  test('is told once, however often it is made', () => {
    const { steps, advice } = reviewed(PASSING)
    const passes = steps.flatMap(({ events }) => events).filter(({ fighter, action }) => fighter === 'f1' && action)
    expect(passes.length).toBeGreaterThan(3)
    expect(advice.f1.mistakes).toMatchObject([{ made: { action: 'pass' } }])
  })

  test('counts against its maker, and for as much of the match as its bout is worth', () => {
    function firstRound(settings, action) {
      const pilot = (_, __, { fighter, fields }) =>
        fighter === 'f1' || fields[0].name === 'card' ? legalAnswer(fields, () => ['advance', action]) : undefined
      const { rounds, advice } = review(watched([ylva, orm], settings, { pilot }).steps.slice(0, 2))
      return { choices: rounds[0].choices, cost: advice.f1.mistakes.find(({ made }) => made.action)?.cost }
    }
    const passed = firstRound(MATCH, 'pass')
    expect(passed.choices - firstRound(MATCH, 'attack').choices).toBeCloseTo(-passed.cost, 5)
    // Between equals, the first bout takes the match from one chance in four to three.
    expect(passed.cost / firstRound(PRESETS.holmgang, 'pass').cost).toBeCloseTo(0.5)
  })
})

test('of many mistakes three are told, the costliest first', () => {
  const { mistakes } = review(watched([orm, ylva], MATCH, { styles: ['random', 'master'] }).steps).advice.f1
  const costs = mistakes.map(({ cost }) => cost)
  expect(costs).toHaveLength(3)
  expect(costs).toEqual(costs.toSorted((one, other) => other - one))
})

test('G48 a Hold that surprise forced is no mistake', () => {
  const { steps } = watched([tove, orm], { ...PRESETS.firstBlood, surprise: 'heroes' })
  expect(steps[1].events[0].cards[0]).toBe('hold')
  expect(review(steps).advice.f1.mistakes).toEqual([])
})

test('a card is judged the same, whatever the other fighter turned out to have played', () => {
  const costsAgainst = (theirs) => {
    const pilot = (_, battle, { fighter, fields }) =>
      fields[0].name === 'card' && roundOf(battle).round === 1
        ? legalAnswer(fields, () => [fighter === 'f1' ? 'advance' : theirs])
        : undefined
    const { mistakes } = review(watched([orm, tove], PRESETS.firstBlood, { pilot }).steps).advice.f1
    return mistakes.map(({ at, cost }) => [at, cost])
  }
  const [first, ...others] = CARDS.map(costsAgainst)
  expect(first).toHaveLength(1)
  expect(others).toEqual([first, first])
})

test('choices and dice together lead from each round’s chance to the next, and to the result', () => {
  for (const { rounds, winner } of MATCHES.map(reviewed)) {
    expect(rounds.length).toBeGreaterThan(1)
    const chances = [...rounds.map(({ before }) => before), Number(winner === 'heroes')]
    for (const [at, { before, choices, dice }] of rounds.entries())
      expect(before + choices + dice).toBeCloseTo(chances[at + 1])
  }
})

test('two who are alike are even, and a bout in hand makes it three to one', () => {
  const { steps } = watched([orm, orm], MATCH)
  const second = steps.find(({ scene }) => scene.match.bout === 2)
  const leads = second.scene.match.score.heroes === 1
  expect(chanceOf(duelAsSeen(steps[0].scene))).toBeCloseTo(0.5)
  expect(chanceOf(duelAsSeen(second.scene))).toBeCloseTo(leads ? 0.75 : 0.25)
})

test('P12 a veiled fighter’s numbers play no part', () => {
  const sees = (id) => id === 'f1'
  const chanceAgainst = (sheet) => chanceOf(duelAsSeen(watched([ylva, sheet], MATCH, { sees }).steps[0].scene))
  expect(chanceAgainst({ ...orm, armour: 6, skills: { combatExperience: 18, polearms: 18 } })).toBe(chanceAgainst(orm))
  const { rounds } = review(watched([ylva, orm], MATCH, { sees }).steps)
  expect(rounds.length).toBeGreaterThan(4)
  expect(rounds.flatMap(({ before, choices, dice }) => [before, choices, dice]).every(Number.isFinite)).toBe(true)
})

test('G33 a duel with a huge beast has no cards, and can still be reviewed', () => {
  const { steps, winner } = watched([READY.arve, READY.dragon], {})
  const { before, choices, dice } = review(steps).rounds.at(-1)
  expect(before + choices + dice).toBeCloseTo(Number(winner === 'heroes'))
})

describe('a habit', () => {
  const byChance = { advance: 1 / 3, hold: 1 / 3, retreat: 1 / 3 }
  /** `ha` is a round in which the fighter Held and the other Advanced. */
  const habitsOf = (text, chances = byChance) =>
    habitsIn(
      text.split(' ').map(([own, other]) => ({ card: cardOf(own), against: cardOf(other), byChance: chances })),
      true,
    )

  test('is five times out of six, and not four', () => {
    const rounds = 'rh hh ar hr aa rh hh ar hh rr rh hr aa rh'
    expect(habitsOf(`${rounds} aa`)).toEqual([{ kind: 'afterRead', card: 'hold', times: 5, outOf: 6 }])
    expect(habitsOf(`${rounds.replace('rh hh', 'rh aa')} aa`)).toEqual([])
  })

  test('is told once, and not at all if sound play calls for it', () => {
    const rounds = 'ha hh hr ha hh hr ha hh'
    expect(habitsOf(rounds)).toEqual([{ kind: 'favourite', card: 'hold', times: 8, outOf: 8 }])
    expect(habitsOf(rounds, { ...byChance, hold: 0.9 })).toEqual([])
  })

  test('is found in a match', () => {
    const pilot = masterBut(
      (field, { fighters }) => field === 'card' && READS[READS[shownBy(fighters.f1).at(-1)?.against]],
    )
    const [habit] = review(watched([tove, tove], MATCH, { pilot, styles: ['adept', 'adept'] }).steps).advice.f1.habits
    expect(habit).toMatchObject({ kind: 'answer', times: habit.outOf })
  })
})
