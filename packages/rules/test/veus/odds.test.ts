import { expect, test } from 'vitest'
import { oddsOf } from '../../src/veus/odds'
import { BLOWS, DISTANCES } from '../../src/veus/options'
import { veus } from '../../src/veus/system'
import { pick, seededDraw } from '../chance'
import { about, futuresOf, oddsSeen, seeds } from '../futures'
import { duel, KNIFE, SPADE } from './duel'

const ADA = 'f1'
const adaOnly = (id) => id === ADA
const FIRST = { Ada: { initiative: 10 }, Bo: { initiative: 1 } }
const odds = ({ fight }, wishes, knows) => oddsSeen(veus, oddsOf, fight.state, ADA, wishes, knows)

function played({ fight }, wishes) {
  const futures = futuresOf(veus, fight.state, {
    wishes: () => wishes,
    ends: ({ type, trial }) => type === 'damaged' || trial?.passed === (type === 'defended'),
    factOf: ({ type, points }) => (type === 'damaged' ? { points } : undefined),
  })
  return { hits: futures.chance(() => true), deals: futures.points() }
}

test.each(seeds(12))('V1 to V13 the odds of a blow are those of playing out every face, in fight %i', (seed) => {
  const draw = seededDraw(seed)
  const anyone = () => ({
    strength: pick(draw, [30, 50]),
    weapons: [
      { ...SPADE, skill: 40 + draw(70), strength: 45 },
      { ...KNIFE, skill: 20 + draw(60), damage: '1d3', adds: true },
    ],
  })
  const rulings = [
    { type: 'modify', fighter: pick(draw, ['Ada', 'Bo']), value: -10, on: pick(draw, ['all', 'attack', 'defence']) },
    ...(seed % 3 === 0 ? [{ type: 'stun', fighter: 'Bo' }] : []),
  ]
  const fight = duel(
    { ada: anyone(), bo: anyone(), distance: pick(draw, DISTANCES) },
    FIRST,
    ...rulings.map(($gm) => ({ $gm })),
  )
  const wishes = {
    blow: BLOWS[seed % 4],
    aim: pick(draw, ['any', 'low', 'head']),
    weapon: pick(draw, ['Spade', 'Knife', 'unarmed']),
  }
  expect(odds(fight, wishes)).toEqual(about(played(fight, wishes)))
})

test.each(['rightArm', 'any', 'high'])('V11 a blow aimed at %s promises nothing for a limb that is at 0', (aim) => {
  const against = (bo) => duel({ bo }, FIRST)
  const maimed = against({ wounds: { rightArm: 30 } })
  expect(odds(maimed, { aim })).toEqual(about(played(maimed, { aim })))
  const spared = { rightArm: 0, any: 0.91, high: 0.89 }[aim]
  expect(odds(maimed, { aim }).deals).toBeCloseTo(odds(against({}), { aim }).deals * spared)
})

test('V4 a card has the odds of a normal blow at the range that it gets against Hold', () => {
  const armed = { ada: { weapons: [SPADE] }, bo: { weapons: [KNIFE] } }
  const at = (distance) => about(played(duel({ ...armed, distance }, FIRST), {}))
  const cards = duel({ ...armed, distance: 'short', settings: { range: 'cards' } })
  expect(['advance', 'hold', 'retreat'].map((card) => odds(cards, { card }))).toEqual([
    at('short'),
    at('short'),
    at('long'),
  ])
})

test('P12 against a veiled fighter the odds say no more than the own target number does', () => {
  const against = (skill, knows) =>
    odds(duel({ bo: { weapons: [{ ...SPADE, skill }] } }, FIRST), { aim: 'head' }, knows)
  // 60, less 10 for the spade's defence and 20 for aiming.
  expect([against(20, adaOnly), against(90, adaOnly)]).toEqual([{ succeeds: 0.3 }, { succeeds: 0.3 }])
  expect(against(20)).not.toEqual(against(90))
})
