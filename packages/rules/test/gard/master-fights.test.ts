import { expect, test } from 'vitest'
import { recentResults } from '../../src/engine/data/memo'
import { READY } from '../../src/gard/sheet/ready'
import { PLAIN_STYLES } from '../../src/gard/styles'
import { gard } from '../../src/gard/system'
import { seededDraw } from '../chance'
import { checked, played, started } from './bouts'

const { arve, archer, erik, goblin, hervar, knight, lindworm } = READY

test.each(PLAIN_STYLES)('the master wins most fights against an equal who is %s', (enemy) => {
  const start = started([hervar], [hervar])
  const ends = Array.from({ length: 20 }, (_, seed) => gard.outcome(played(start, { seed, enemy, rules: gard })))
  expect(ends.filter((end) => end?.winner === 'heroes').length).toBeGreaterThanOrEqual(12)
})

const DUELS = [
  [hervar, hervar],
  [erik, erik],
  [hervar, erik],
  [goblin, knight],
  [knight, knight],
  [archer, archer],
  [arve, lindworm],
]

test.each(['basic', 'extended'])('two masters finish their fight, under %s movement', (movement) => {
  const unfinished = DUELS.filter(([hero, enemy]) => !gard.outcome(played(started([hero], [enemy], { movement }))))
  expect(unfinished).toEqual([])
})

const armed = (damage) => ({ ...hervar, weapons: [{ ...hervar.weapons[0], damage }] })

test.each([
  ['the largest dice', armed('100d1000!')],
  ['dice that hardly stop', armed('100d1000!>=2')],
  ['no damage', armed('0')],
  ['damage below zero', armed('1d4-99d1000!')],
  [
    'the most of everything',
    { ...hervar, bodyPoints: 999, armour: 99, agility: 99, levels: { Försvarare: 99, Krigsvana: 99 } },
  ],
  [
    'the least of everything',
    { ...hervar, bodyPoints: 1, agility: 0, intelligence: 0, skills: { combatExperience: 0 }, weapons: [] },
  ],
])('the master plays on legally with %s', (_, sheet) => {
  for (const enemy of [sheet, arve]) {
    const end = played(started([sheet], [enemy], { gear: 'double', bodyParts: 'on' }), { mostBeats: 30 })
    expect(gard.outcome(end) ?? Object.values(end.subFights)[0].round === 31).toBeTruthy()
  }
})

test('G25 the master plays a legal hand against 199', () => {
  const enemies = Array(199).fill(goblin)
  const pairs = enemies.map((_, at) => ({ between: ['f1', `f${at + 2}`] }))
  const start = started([arve], enemies, {}, pairs)
  const [question] = gard.pending(start)[0].questions
  expect(Object.keys(checked.pilot('master', start, question, seededDraw(1)))).toHaveLength(2 * 199)
})

test('a seed gives the same fight, whatever the master has worked out before', () => {
  const start = started([{ ...arve, agility: 17 }], [{ ...erik, agility: 16 }])
  const first = played(start)
  played(start, { seed: 2 })
  expect(played(start)).toEqual(first)
})

test('only so many results are kept, and the oldest goes first', () => {
  const kept = recentResults(2)
  const worked = []
  for (const key of 'abacba') kept(key, () => worked.push(key))
  expect(worked.join('')).toBe('abca')
})
