import { describe, expect, test } from 'vitest'
import { shownBy, withShown } from '../../src/gard/battle/shown'
import { forecastOf } from '../../src/gard/master/habits'
import { CARDS } from '../../src/gard/round/choices'
import { PRESETS } from '../../src/gard/settings'
import { mixOf } from './bouts'
import { cardOf, cards, duel } from './duel'

/** Arve's earlier cards, in no order that Erik's could be an answer to. */
const SCATTERED = 'hraahrhharrahhraarhr'

/** An even duel on Holmgang terms, in which the two have shown these cards, given by their initials. */
function having(eriks, arves = SCATTERED.slice(0, eriks.length)) {
  const { state, prompts } = duel(PRESETS.holmgang).fight
  const showing = (id, own, others) => {
    const rounds = [...own].map((card, at) => ({ card: cardOf(card), against: cardOf(others[at]), distance: 'sword' }))
    return { ...state.fighters[id], shown: rounds.reduce(withShown, '') }
  }
  const fighters = { f1: showing('f1', arves, eriks), f2: showing('f2', eriks, arves) }
  return { fight: { prompts, state: { ...state, fighters } } }
}

function foreseen(eriks, cornered = false) {
  const forecast = forecastOf(having(eriks).fight.state.fighters.f2, { distance: 'sword', cornered })
  return Object.fromEntries(forecast.map(({ card, share }) => [card, share]))
}

describe('a habit', () => {
  test.each([
    ['aaaaa', 'retreat'],
    ['hhhhh', 'advance'],
    ['rrrrr', 'hold'],
    ['ahrahr', 'retreat'],
    ['arharha', 'hold'],
    ['ahahahah', 'retreat'],
  ])('G40 after %s, the master reads the next card with %s', (eriks, card) => {
    expect(mixOf('master', having(eriks))[card]).toBe(100)
  })

  test.each(['novice', 'adept'])('is lost on the %s', (style) => {
    expect(mixOf(style, having('aaaaa'))).toEqual(mixOf(style, having('rhhra')))
  })

  test('is not seen in cards that follow none', () => {
    expect(Math.max(...Object.values(foreseen('aahrrhahhrar')))).toBeLessThan(1 / 3)
  })

  test('is forgotten within three rounds of being dropped, however long it was kept', () => {
    const kept = 'a'.repeat(15)
    expect(foreseen(kept).advance).toBeGreaterThan(0.9)
    expect(foreseen(`${kept}hrr`).advance).toBeLessThan(1 / 3)
  })

  test('gives way to a new one', () => {
    expect(mixOf('master', having(`${'a'.repeat(12)}hhhhh`)).advance).toBe(100)
  })

  test('G39 of retreating is taken to mean Hold, with no step left', () => {
    const { hold, retreat } = foreseen('rrrrr', true)
    expect([hold > 0.8, retreat]).toEqual([true, 0])
  })
})

describe('what the master goes by', () => {
  const shownByErik = ({ fight }) => shownBy(fight.state.fighters.f2)

  test.each(CARDS)('a sealed %s is not shown, and changes nothing in its mix', (card) => {
    const sealed = duel(PRESETS.holmgang, { Erik: { card } })
    expect(shownByErik(sealed)).toEqual([])
    expect(mixOf('master', sealed)).toEqual(mixOf('master', duel(PRESETS.holmgang)))
  })

  test('a card is shown once it has turned over, on terms only', () => {
    const round = cards('hold', 'advance')
    expect(shownByErik(duel(PRESETS.holmgang, round))).toEqual([
      { card: 'advance', against: 'hold', distance: 'sword', cornered: false },
    ])
    expect(shownByErik(duel({}, round))).toEqual([])
  })
})

test('G40 the novice mostly plays its card again, until it is read', () => {
  expect(mixOf('novice', having('a', 'r')).retreat).toBeGreaterThan(70)
  expect(mixOf('novice', having('h', 'r')).retreat).toBeLessThan(20)
})
