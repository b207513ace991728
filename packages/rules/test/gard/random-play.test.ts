import fc from 'fast-check'
import { expect, test } from 'vitest'
import { answerPrompt, applyToFight, makeRuling, newFight, rollingWith, settle, validate } from '../../src'
import { fullGuard } from '../../src/gard/fighter'
import { WEAPONS } from '../../src/gard/gear'
import { LADDER } from '../../src/gard/ladder'
import { SETTINGS } from '../../src/gard/settings'
import { gard } from '../../src/gard/system'
import { anyAnswer, pick, seededDraw } from '../chance'

const upTo = (max, min = 0) => fc.integer({ min, max })
const sheets = (side) =>
  fc.record({
    name: fc.constant(side),
    side: fc.constant(side),
    agility: upTo(18),
    intelligence: upTo(18),
    bodyPoints: upTo(35, 1),
    armour: upTo(10),
    skills: fc.record({ combatExperience: upTo(25), oneHanded: upTo(25), polearms: upTo(25) }, { requiredKeys: [] }),
    weapons: fc.shuffledSubarray(Object.values(WEAPONS), { maxLength: 3 }),
  })
const encounters = fc.record({
  settings: fc.record(
    Object.fromEntries(Object.entries(SETTINGS).map(([name, { options }]) => [name, fc.constantFrom(...options)])),
  ),
  fighters: fc
    .tuple(sheets('heroes'), sheets('enemies'))
    .map((both) => both.map((sheet, index) => ({ id: `f${index + 1}`, sheet }))),
  pairs: fc.constantFrom(...LADDER).map((distance) => [{ between: ['f1', 'f2'], distance }]),
})

function anyRuling(draw) {
  const fighter = pick(draw, ['f1', 'f2'])
  const [name, { options }] = pick(draw, Object.entries(SETTINGS))
  return pick(draw, [
    { type: 'adjust', fighter, track: pick(draw, ['guard', 'bodyPoints']), to: draw(40) - 5 },
    { type: 'place', pair: ['f1', 'f2'], distance: pick(draw, LADDER) },
    { type: 'settle', settings: { [name]: pick(draw, options) } },
  ])
}

/** Legal answers, with a ruling now and then. `keep` stands between one step and the next. */
function* randomPlay(encounter, seed, keep = (fight) => fight) {
  const draw = seededDraw(seed)
  const referee = { system: gard, standIn: rollingWith(draw) }
  let before = newFight(1, gard.start(encounter).value)
  let step = settle(referee, before)
  for (let count = 0; count < 150; count += 1) {
    yield { before, ...step }
    before = keep(step.fight)
    const ruled = draw(10) === 1 && makeRuling(referee, before, anyRuling(draw))
    const open = before.prompts.filter(({ seal }) => !seal)
    if (!ruled.ok && open.length === 0) return
    const prompt = pick(draw, open.length > 0 ? open : [{}])
    step = (
      ruled.ok
        ? ruled
        : answerPrompt(referee, before, { prompt: prompt.id, answer: anyAnswer(draw, prompt), by: 'test' })
    ).value
  }
}

const forAllPlay = (check) => fc.assert(fc.property(encounters, fc.integer(), check), { numRuns: 60 })

test('random legal play never sticks, throws or leaves a value out of range', () => {
  forAllPlay((encounter, seed) => {
    for (const { fight } of randomPlay(encounter, seed)) {
      expect(fight.prompts.some(({ seal }) => !seal)).toBe(gard.outcome(fight.state) === undefined)
      for (const { id, sheet, guard, bodyPoints } of Object.values(fight.state.fighters)) {
        expect(Number.isInteger(guard) && guard >= 0 && guard <= fullGuard(sheet)).toBe(true)
        expect(Number.isInteger(bodyPoints) && bodyPoints <= sheet.bodyPoints).toBe(true)
        expect(LADDER).toContain(Object.values(gard.report(fight.state, id).distance)[0])
        expect(validate(gard.schemas.sheet, gard.afterFight(fight.state, id, sheet)).ok).toBe(true)
      }
    }
  })
})

test('a prompt id is never used twice', () => {
  forAllPlay((encounter, seed) => {
    const events = [...randomPlay(encounter, seed)].flatMap((step) => step.events)
    const ids = events.filter(({ type }) => type === 'opened').map(({ prompt }) => prompt.id)
    expect(new Set(ids).size).toBe(ids.length)
  })
})

const reloaded = (value) => JSON.parse(JSON.stringify(value))

test('P6 a fight that is saved and loaded at every step plays like its twin', () => {
  forAllPlay((encounter, seed) => {
    const told = (keep) => JSON.stringify([...randomPlay(encounter, seed, keep)].map(({ events }) => events))
    expect(told(reloaded)).toBe(told())
  })
})

test('P6 a step’s stored events lead to the same fight', () => {
  forAllPlay((encounter, seed) => {
    for (const { before, events, fight } of randomPlay(encounter, seed)) {
      const replayed = reloaded(events).reduce((state, event) => applyToFight(gard, state, event), before)
      expect(JSON.stringify(replayed)).toBe(JSON.stringify(fight))
    }
  })
})
