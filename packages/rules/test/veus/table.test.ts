import { expect, test } from 'vitest'
import { questionsOf } from '../../src'
import { veus } from '../../src/veus/system'
import { seededDraw } from '../chance'
import { duel, first, hit, KNIFE, MISSES, SPADE, SWORD } from './duel'

const onlyAda = (id) => id === 'f1'
const questionIn = ({ fight }) => [...questionsOf(veus.pending(fight.state)).values()][0]
const rolled = { Ada: { initiative: 10 }, Bo: { initiative: 1 } }

test('V3 a veiled foe’s values and target number are hidden, and the viewer’s own are not', () => {
  const { events } = duel({ bo: { weapons: [SPADE] } }, hit())
  const [attack, defence] = events.filter(({ trial }) => trial).map((event) => veus.redact(event, onlyAda).trial)
  expect(attack).toEqual({ fighter: 'f1', face: 1, passed: true, own: 0, known: { skill: 60, terms: {}, needs: 50 } })
  expect(defence).toEqual({ fighter: 'f2', face: 100, passed: false, theirs: 0 })
})

test('V11 a veiled fighter’s parts are in fifths, and health goes by the worst vital part', () => {
  const wounds = { head: 30, chest: 1, leftHand: 10 }
  const { f1, f2 } = veus.view(duel({ ada: { wounds }, bo: { wounds } }, rolled).fight.state, onlyAda).fighters
  expect(f1).toMatchObject({ health: { now: 25, full: 100 }, bars: { head: { now: 10, full: 40 } }, initiative: 10 })
  expect(f2).toMatchObject({ health: { now: 2, full: 5 }, initiative: undefined, known: undefined })
  expect([f2.bars.head.now, f2.bars.chest.now, f2.bars.leftHand.now]).toEqual([2, 5, 0])
})

test('V3 a choice brings what each of its options needs', () => {
  const ada = { weapons: [SWORD, KNIFE] }
  expect(questionIn(duel({ ada }, rolled)).needs).toMatchObject({
    'attack long f2 Sword': 70,
    'defence long f2 Sword': 65,
    'attack long f2 Knife': 50,
    'attack long f2 unarmed': 60,
  })
  const { needs } = questionIn(duel({ ada, settings: { range: 'cards' } }))
  expect(needs).toMatchObject({ 'attack long f2 Sword': 70, 'attack short f2 Sword': 60 })
})

test('V4 a change of range stops one who presses on, and a round of misses does not', () => {
  const pressOnKey = (...steps) => veus.pressOnKey(duel({}, ...steps).fight.state, 'f1')
  expect(pressOnKey(first(MISSES, MISSES))).toBe(pressOnKey())
  expect(pressOnKey({ $gm: { type: 'distance', pair: ['Ada', 'Bo'], to: 'short' } })).not.toBe(pressOnKey())
})

test('V11 wounds last into the next fight, and each part heals a tenth a day', () => {
  const { state } = duel({ bo: { wounds: { leftHand: 10, chest: 16 } } }, hit({ aim: 'chest', damage: 4 })).fight
  const carried = veus.afterFight(state, 'f2')
  expect([0, 2, 10].map((days) => veus.afterDays(carried, days).wounds)).toEqual([
    { leftHand: 10, chest: 20 },
    { leftHand: 8, chest: 2 },
    { leftHand: 0, chest: 0 },
  ])
})

test('V11 a tenth is rounded up, so a leg of 45 heals 5 a day', () => {
  const { fight } = duel({ bo: { wounds: { leftLeg: 44 } } })
  expect(veus.afterDays(veus.afterFight(fight.state, 'f2'), 1).wounds).toEqual({ leftLeg: 39 })
})

function piloted(style, played) {
  return veus.pilot(style, played.fight.state, questionIn(played), seededDraw(1))
}

test.each([
  [KNIFE, SWORD, 'advance'],
  [SWORD, KNIFE, 'retreat'],
  [SWORD, SWORD, 'hold'],
])('V4 the autopilot seeks the range that favours its weapon (%#)', (own, theirs, card) => {
  const played = duel({ ada: { weapons: [own] }, bo: { weapons: [theirs] }, settings: { range: 'cards' } })
  expect(piloted('steady', played)).toEqual({ card })
})

test.each([
  [55, 'stomach'],
  [54, 'high'],
])('V12 with a skill of %i, the cunning autopilot aims at: %s', (skill, aim) => {
  const played = duel({ ada: { unarmed: { skill, damage: '1d4' } }, bo: { wounds: { stomach: 30 } } }, rolled)
  expect(piloted('cunning', played)).toMatchObject({ aim, blow: 'powerful' })
})
