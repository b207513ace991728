import { expect, test } from 'vitest'
import { playOut, systemNamed } from '../../src'
import { seededDraw } from '../chance'

const FIGHTS = 100

/** Beats are turns in VEUS and Fantastic defence, blows in HackMaster and posts in the GoT-RPG. */
test.each([
  ['veus', 'duel', 35],
  ['veus', 'battle', 160],
  ['fantastic-defence', 'duel', 15],
  ['fantastic-defence', 'battle', 50],
  ['hackmaster', 'duel', 15],
  ['hackmaster', 'battle', 40],
  ['got', 'duel', 10],
  ['got', 'battle', 20],
])('in %s, either side may win the sample %s, and most are over in %i beats', (id, kind, mostBeats) => {
  const system = systemNamed(id)
  const fighters = system.samples[kind].fighters.map((sheet, at) => ({ id: `f${at + 1}`, sheet }))
  const start = system.start({ settings: system.schemas.settings.parse({}), fighters }).value
  const outcomes = Array.from({ length: FIGHTS }, (_, seed) =>
    system.outcome(playOut(system, start, { styleOf: () => system.styles[0], draw: seededDraw(seed), mostBeats })),
  ).filter(Boolean)
  const heroesShare = outcomes.filter(({ winner }) => winner === 'heroes').length / outcomes.length
  expect(outcomes.length).toBeGreaterThan(FIGHTS / 2)
  expect(heroesShare).toBeGreaterThan(0.4)
  expect(heroesShare).toBeLessThan(0.78)
})
