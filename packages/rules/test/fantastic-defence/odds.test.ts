import { expect, test } from 'vitest'
import { oddsOf } from '../../src/fantastic-defence/odds'
import { fantasticDefence as system } from '../../src/fantastic-defence/system'
import { pick, seededDraw } from '../chance'
import { about, futuresOf, oddsSeen, seeds } from '../futures'
import { blow, fight, giant, sword } from './fight'

const YLVA = 'f1'
const ylvaOnly = (id) => id === YLVA
const YLVA_FIRST = { Ylva: { initiative: 20 }, Giant: { initiative: 1 } }
const odds = ({ fight: { state } }, wishes, knows) => oddsSeen(system, oddsOf, state, YLVA, wishes, knows)

/** A fantastic defence staggers her, which changes nothing in this turn. */
function played({ fight: { state } }, wishes) {
  const futures = futuresOf(system, state, {
    wishes: () => ({ benefit: 'stagger', ...wishes }),
    ends: ({ type }) => type === 'turnEnded',
    factOf: ({ type, points }) => (type === 'damaged' ? { points } : undefined),
  })
  return about({ hits: futures.chance(() => true), deals: futures.points() })
}

test.each(seeds(10))('F3 to F6 the odds of an attack are those of playing out every face, in fight %i', (seed) => {
  const draw = seededDraw(seed)
  const attack = (name) => ({
    name,
    bonus: draw(25) - 5,
    alone: pick(draw, [undefined, 9]),
    damage: pick(draw, ['1d4-2', '1d6+3']),
    threat: 17 + draw(3),
    multiplier: draw(3),
  })
  const terms = {
    hero: { attacks: [attack('Axe'), attack('Knife')] },
    enemy: { armourClass: 5 + draw(25), dexterityBonus: draw(5) - 2, hero: pick(draw, [true, undefined]) },
    settings: { confirm: pick(draw, ['total', 'twenty']), fantastic: pick(draw, ['heroes', 'everyone']) },
  }
  // Until the giant has had a turn, he is flat-footed.
  const opening = seed % 2 ? YLVA_FIRST : { Ylva: { initiative: 1 }, Giant: { initiative: 20, action: 'other' } }
  const modified = { $gm: { type: 'modify', fighter: pick(draw, ['Ylva', 'Giant']), value: -2, on: 'all' } }
  const turn = fight([opening, modified], terms)
  const wishes = { action: 'attack', weapon: pick(draw, ['Axe', 'Knife']) }
  expect(odds(turn, wishes)).toEqual(played(turn, wishes))
})

const TWO_BLOWS = {
  attacks: [
    { ...sword, damage: '1d2' },
    { name: 'Kick', bonus: 1, damage: '2' },
  ],
}

test('F2 a full attack has the chance that any blow hits, and the damage of all', () => {
  const turn = fight([YLVA_FIRST], { hero: TWO_BLOWS, settings: { fantastic: 'everyone' } })
  expect(odds(turn, { action: 'full-attack' })).toEqual(played(turn, { action: 'full-attack' }))
  expect(odds(turn, { action: 'other' })).toBeUndefined()
})

test('F2 what is left of a full attack has its odds against each new target', () => {
  const others = [
    { ...giant, name: 'Orc', armourClass: 8 },
    { ...giant, name: 'Ogre', armourClass: 22 },
  ]
  const felled = { Ylva: { action: 'full-attack', target: 'Giant', attack: 15, damage: 2 }, Giant: { defence: 2 } }
  const order = { ...YLVA_FIRST, Orc: { initiative: 2 }, Ogre: { initiative: 3 } }
  const turn = fight([order, felled], { hero: TWO_BLOWS, enemy: { hitPoints: 1 }, others })
  for (const target of ['f3', 'f4']) expect(odds(turn, { target })).toEqual(played(turn, { target }))
  expect(system.view(turn.fight.state, () => false).attacksLeft).toBeUndefined()
})

const opened = (enemy) =>
  blow({ attack: 5, defence: 20, confirm: 19 }, { hero: { intimidate: 2, diplomacy: 14 }, enemy })

test('F7 a counter has the odds of a single attack', () => {
  expect(odds(opened(), { benefit: 'counter' })).toEqual(played(opened(), { benefit: 'counter' }))
})

// A Wisdom of 6 gives the giant her own bonus, so that a tie is rolled again.
test.each([
  ['initiative', 'wins', { initiative: 3 }],
  ['intimidate', 'wins', { level: 9 }],
  ['intimidate', 'wins', { wisdomBonus: 6 }],
  ['diplomacy', 'succeeds', {}],
])('F7 %s %s as often as every face has it, against %o', (benefit, figure, enemy) => {
  const futures = futuresOf(system, opened(enemy).fight.state, {
    wishes: () => ({ benefit }),
    ends: ({ type }) => type === 'contested',
    factOf: ({ result }) => result,
  })
  const [won, lost] = ['won', 'lost'].map((wanted) => futures.chance((result) => result === wanted))
  expect(odds(opened(enemy), { benefit })).toEqual(about({ [figure]: won / (won + lost) }))
})

test('P12 against a veiled fighter there is only the own roll', () => {
  const seen = (enemy, knows) => [
    odds(fight([YLVA_FIRST], { enemy }), { action: 'attack' }, knows),
    ...['counter', 'intimidate', 'diplomacy'].map((benefit) => odds(opened(enemy), { benefit }, knows)),
  ]
  const strong = { armourClass: 25, level: 12 }
  const own = { rolls: 15.5, dice: 6.5 }
  expect(seen({}, ylvaOnly)).toEqual([own, own, { rolls: 17.5 }, { succeeds: 0.25 }].map(about))
  expect(seen(strong, ylvaOnly)).toEqual(seen({}, ylvaOnly))
  expect(seen(strong)).not.toEqual(seen({}))
})
