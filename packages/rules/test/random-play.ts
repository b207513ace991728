import fc from 'fast-check'
import { onceEach, standingOn, systemNamed } from '../src'
import { anyAnswer, pick, seededDraw } from './chance'
import { beatsOf, move, tableFor } from './table'

const MOST_FIGHTERS = 12
const RUNS = 16
const MOVES = 100

function anyMove(draw, { system, fight }, chance) {
  const { state, steps, undone, prompts } = fight
  const count = Object.keys(systemNamed(system).statuses(state)).length
  const luck = draw(40)
  if (luck <= 10) return { rule: chance.ruling(draw, state) }
  if (luck === 11 && count < MOST_FIGHTERS) {
    const id = `f${20 + draw(20)}`
    return { enter: { id, sheet: chance.sheet(draw, `Late ${id.slice(1)}`, pick(draw, ['heroes', 'enemies'])) } }
  }
  if (luck <= 14 && steps.length > 0) {
    return { undo: standingOn(steps, pick(draw, steps.slice(-4))).map(({ number }) => number) }
  }
  if (luck <= 22 && undone.length > 0) return { redo: pick(draw, undone.slice(-2)).number }

  const answers = prompts
    .filter(({ seal }) => !seal)
    .map((prompt) => () => ({ answer: { prompt: prompt.id, answer: anyAnswer(draw, prompt) } }))
  const next = [...answers, ...beatsOf(fight).map((beat) => () => ({ beat }))]
  return next.length > 0 ? pick(draw, next)() : { rule: chance.nudge ?? chance.ruling(draw, state) }
}

/** Each move that was made, with the tables before and after it. */
function randomPlay(chance, { encounter, controls }, length) {
  const draw = seededDraw(~controls.seed)
  const turns = []
  let before = tableFor(encounter, controls)
  while (turns.length < length) {
    const made = anyMove(draw, before, chance)
    const after = move(before, made)
    turns.push({ before, made, after })
    before = after
    if (systemNamed(controls.system).outcome(after.fight.state) && draw(6) === 1) break
  }
  return turns
}

/**
 * Gives a way to check the turns of random fights, made by a system's `fight`, `ruling` and `sheet`.
 * Every property is given the same seeds, so the usual runs are played once and shared. RUNS=200 searches further.
 */
export const playing = onceEach((chance) => {
  const side = fc.integer({ min: 1, max: 5 })
  const played = new Map()
  function playedOnce(seed, sizes) {
    const key = `${seed} ${sizes}`
    if (played.has(key)) return played.get(key)
    const fight = chance.fight(seed, sizes)
    const play = [randomPlay(chance, fight, MOVES), fight]
    if (played.size < RUNS) played.set(key, play)
    return play
  }
  return (check) => {
    const holds = fc.property(fc.noShrink(fc.integer()), fc.tuple(side, side), (seed, sizes) => {
      check(...playedOnce(seed, sizes))
    })
    fc.assert(holds, { numRuns: Number(process.env.RUNS ?? RUNS) })
  }
})
