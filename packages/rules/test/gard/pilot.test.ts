import { describe, expect, test } from 'vitest'
import { checkAnswer } from '../../src/engine/prompts/answer'
import { DEFAULT_SETTINGS } from '../../src/gard/settings'
import { READY } from '../../src/gard/sheet/ready'
import { STYLES } from '../../src/gard/styles'
import { gard } from '../../src/gard/system'
import { seededDraw } from '../chance'
import { beatsOf, move, tableFor } from '../table'
import { ARCHER, battle, hits } from './battle'
import { arveLeads, DAGGER, duel, gmSets, SHIELD, SPEAR, SWORD } from './duel'
import { forAllPlay } from './random-battle'

/** The options that the style takes for the first fighter's open prompt. */
function choice(style, { fight }, id = 'f1', seed = 1) {
  const prompt = fight.prompts.find(({ fighter }) => fighter === id)
  return Object.values(gard.pilot(style, fight.state, prompt, seededDraw(seed))).join(' ')
}

describe.each([
  ['steady', 'defend'],
  ['fierce', 'counter'],
  ['wary', 'defend'],
])('the %s autopilot', (style, reaction) => {
  test.each([
    ['pole', 'advance'],
    ['sword', 'hold'],
    ['dagger', 'retreat'],
  ])('seeks its best distance: a sword at %s plays %s', (at, card) => {
    expect(choice(style, duel({ at }))).toBe(card)
  })

  test(`attacks, and answers an attack with ${reaction}`, () => {
    expect(choice(style, duel({}, arveLeads()))).toBe('attack')
    expect(choice(style, duel({}, arveLeads({ action: 'attack' })), 'f2')).toBe(reaction)
  })
})

test.each([
  ['wary', 10, 'hold'],
  ['wary', 9, 'retreat'],
  ['steady', 0, 'hold'],
])('only a wary one backs out, under a third of its Guard: %s with %i of 30 plays %s', (style, guard, card) => {
  expect(choice(style, duel({}, gmSets('Arve', 'guard', guard)))).toBe(card)
})

const everyChoice = (style, fight) =>
  [...new Set(Array.from({ length: 20 }, (_, seed) => choice(style, fight, 'f1', seed)))].sort()

test('the random autopilot plays every card', () => {
  expect(everyChoice('random', duel({}))).toEqual(['advance', 'hold', 'retreat'])
})

test.each([
  ['pole', SWORD, ['advance', 'hold']],
  ['dagger', SWORD, ['hold', 'retreat']],
  ['spear', SWORD, ['advance']],
  ['pole', SPEAR, ['advance']],
])(
  'G12 a sword at %s may hold only if two like cards would carry it past its distance: case %#',
  (at, other, cards) => {
    expect(everyChoice('steady', duel({ at, movement: 'extended', erik: { weapons: [other] } }))).toEqual(cards)
  },
)

describe('the autopilot', () => {
  test.each([
    ['dagger', [SWORD, DAGGER], 'hold Dagger'],
    ['shield', [SHIELD, SWORD], 'retreat Sword'],
    ['free', [...ARCHER.weapons, DAGGER], 'hold Bow'],
    ['dagger', [...ARCHER.weapons, DAGGER], 'hold Dagger'],
    ['dagger', READY.wolf.weapons, 'hold Bite'],
  ])('names the weapon that is nearest its best, but no shield: at %s, case %#', (at, weapons, answer) => {
    expect(choice('steady', duel({ at, arve: { weapons } }))).toBe(answer)
  })

  test('G25 as first man against five plays one Advance, two Holds and two Retreats', () => {
    const pairs = ['Erik', 'Fredgar', 'Gefjun', 'Hervar', 'Ivar'].map((name) => `Arve ${name} free`)
    expect(choice('steady', battle({ pairs }))).toBe('advance hold hold retreat retreat')
  })

  test('G30 as a third man shoots', () => {
    expect(choice('steady', battle({ pairs: ['Björn Erik'], Arve: ARCHER }, hits('Björn', 'Erik')))).toBe('f3')
  })

  test('gives a legal answer in every style to every choice of random play', () => {
    forAllPlay((turns, { controls }) => {
      const draw = seededDraw(controls.seed)
      // A prompt stays open for many moves. It is asked once, after all the rulings that were made under it.
      const asked = new Map(
        turns.flatMap(({ after: { fight } }) => fight.prompts.map((prompt) => [prompt.id, [prompt, fight.state]])),
      )
      const faults = [...asked.values()]
        .filter(([{ fields }]) => fields[0].kind === 'choice')
        .flatMap(([prompt, state]) =>
          STYLES.flatMap((style) => checkAnswer(prompt, gard.pilot(style, state, prompt, draw)).refusal ?? []),
        )
      expect(faults).toEqual([])
    })
  })

  const { arve, bjorn, canut, dyvel, goblin, archer, seeress, wolf, troll, lindworm, dragon } = READY
  const FIGHTS = {
    'one against five': [arve, ...Array(5).fill(goblin)],
    archers: [bjorn, dyvel, archer, seeress, wolf],
    beasts: [arve, bjorn, canut, troll, lindworm, dragon],
  }

  test.each(STYLES.flatMap((style) => Object.keys(FIGHTS).map((name) => [style, name])))(
    'in the %s style plays %s to the end, a round at each beat',
    (style, name) => {
      const fighters = FIGHTS[name].map((sheet, at) => ({ id: `f${at + 1}`, sheet }))
      const pilots = Object.fromEntries(fighters.map(({ id }) => [id, style]))
      let table = tableFor({ settings: DEFAULT_SETTINGS, fighters }, { pilots })
      expect(table.events.filter(({ type }) => type === 'happened')).toEqual([])
      while (!gard.outcome(table.fight.state) && table.count < 3000) {
        const [beat] = beatsOf(table.fight)
        table = move(table, beat ? { beat } : { rule: { type: 'pairAll' } })
      }
      expect(gard.outcome(table.fight.state)).toBeDefined()
    },
  )
})
