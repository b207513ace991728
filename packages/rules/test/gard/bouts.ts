import { expect } from 'vitest'
import { playOut } from '../../src'
import { checkAnswer } from '../../src/engine/prompts/answer'
import { DEFAULT_SETTINGS, PRESETS } from '../../src/gard/settings'
import { gard } from '../../src/gard/system'
import { seededDraw } from '../chance'

export function started(heroes, enemies, settings = {}, pairs = undefined) {
  const sheets = [
    ...heroes.map((one) => ({ ...one, side: 'heroes' })),
    ...enemies.map((one) => ({ ...one, side: 'enemies' })),
  ]
  const fighters = sheets.map((sheet, at) => ({ id: `f${at + 1}`, sheet }))
  return gard.start({ settings: { ...DEFAULT_SETTINGS, ...settings }, fighters, pairs }).value
}

export const onHolmgangTerms = (hero, enemy = hero) => started([hero], [enemy], PRESETS.holmgang)

/** Gard, where an illegal answer fails the test. */
export const checked = {
  ...gard,
  pilot(style, state, question, draw) {
    const answer = gard.pilot(style, state, question, draw)
    expect(checkAnswer(question, answer).refusal).toBeUndefined()
    return answer
  },
}

export const played = (start, { seed = 1, hero = 'master', enemy = 'master', mostBeats = 600, rules = checked } = {}) =>
  playOut(rules, start, { styleOf: (id) => (id === 'f1' ? hero : enemy), draw: seededDraw(seed), mostBeats })

/** How so many fights end, each from a seed of its own. */
export const endsOf = (start, length, how = {}) =>
  Array.from({ length }, (_, seed) => played(start, { rules: gard, ...how, seed }))

export const heroesShare = (ends) => ends.filter((end) => gard.outcome(end)?.winner === 'heroes').length / ends.length

/** How often in a hundred draws a style plays each card for the first fighter, who has one weapon. */
export function mixOf(style, { fight: { state, prompts } }) {
  const prompt = prompts.find(({ fighter }) => fighter === 'f1')
  const mix = { advance: 0, hold: 0, retreat: 0 }
  for (let seed = 0; seed < 100; seed += 1) {
    const [card] = Object.values(gard.pilot(style, state, prompt, seededDraw(seed)))
    mix[card] += 1
  }
  return mix
}
