import { describe, expect, test } from 'vitest'
import {
  applyStep,
  condensed,
  firstOf,
  newFight,
  onceEach,
  rollingWith,
  settle,
  validate,
  withdrawnBy,
} from '../../src'
import { seededDraw } from '../chance'
import { beatsOf, happenedAt, move, reloaded, tableFor } from '../table'
import { strictly } from '../words'
import { SYSTEMS } from './systems'

const faultIn = (schema, value) => validate(schema, reloaded(value)).refusal?.message

/** A step's record is JSON text, in which the order of keys means nothing. */
const withData = onceEach((step) => ({ ...step, record: JSON.parse(step.record) }))
const asData = (fight) => ({ ...fight, steps: fight.steps.map(withData), undone: fight.undone.map(withData) })

describe.each(SYSTEMS)('$id', ({ id, system, chance, languages, forAllPlay }) => {
  const isLive = ({ prompts }) => prompts.length > 0

  test('random play never sticks: there is a prompt, a beat or an outcome', () => {
    forAllPlay((turns) => {
      for (const { made, after } of turns) {
        if (made.answer || made.beat) expect(after.refusal).toBeUndefined()
        if (made.beat) expect(happenedAt(after)).not.toEqual([])
        if (system.outcome(after.fight.state)) expect(after.fight.prompts).toEqual([])
        else expect(isLive(after.fight) || isLive(move(after, { rule: chance.nudge }).fight)).toBe(true)
      }
    })
  })

  test.each(system.styles)('the sample battle comes to an end with everyone on the autopilot %s', (style) => {
    const fighters = system.samples.battle.fighters.map((sheet, at) => ({ id: `f${at + 1}`, sheet }))
    // Two who both only wait for an opening might do so for ever, so the enemies keep to the usual style.
    const styleOf = ({ side }) => (side === 'heroes' ? style : system.styles[0])
    const pilots = Object.fromEntries(fighters.map((one) => [one.id, styleOf(one.sheet)]))
    let table = tableFor({ settings: validate(system.schemas.settings, {}).value, fighters }, { system: id, pilots })
    while (!system.outcome(table.fight.state) && table.count < 2000) {
      const [beat] = beatsOf(table.fight)
      table = move(table, beat ? { beat } : { rule: chance.nudge })
    }
    expect(system.outcome(table.fight.state)).toBeDefined()
  })

  test('a beat opens one round, turn or blow, however many autopilots are waiting', () => {
    const fighters = system.samples.battle.fighters.map((sheet, at) => ({ id: `f${at + 1}`, sheet }))
    const draw = seededDraw(1)
    const standIn = firstOf(rollingWith(draw), (question, state) =>
      system.pilot(system.styles[0], state, question, draw),
    )
    const opened = []
    const watched = (decision) => ({
      ...decision,
      decide(answers) {
        if (decision.opens) opened.push(decision.key)
        return decision.decide(answers)
      },
    })
    const referee = { system: { ...system, pending: (state) => system.pending(state).map(watched) }, standIn }
    const start = system.start({ settings: validate(system.schemas.settings, {}).value, fighters })
    let { fight } = settle(referee, newFight(1, start.value))
    const beats = []
    while (beats.length < 5) {
      beats.push(beatsOf(fight)[0])
      fight = settle({ ...referee, beat: beats.at(-1) }, fight).fight
    }
    expect(opened).toEqual(beats)
  })

  test('it asks only for the fields that it lists, and never uses a prompt id twice', () => {
    forAllPlay((turns) => {
      const events = [turns[0].before, ...turns.map(({ after }) => after)].flatMap((table) => table.events)
      const prompts = events.filter(({ type }) => type === 'opened').map(({ prompt }) => prompt)
      expect(prompts.flatMap(({ fields }) => fields).filter(({ name }) => !system.fields.includes(name))).toEqual([])
      expect(new Set(prompts.map((prompt) => prompt.id)).size).toBe(prompts.length)
    })
  })

  test('a step that is condensed for the store leads to the same fight, and withdraws the same prompts', () => {
    forAllPlay((turns) => {
      for (const { before, after } of turns) {
        const stored = reloaded(condensed(system, before.fight, after.events))
        expect(asData(applyStep(system, before.fight, stored, before.count))).toEqual(asData(after.fight))
        expect(stored.flatMap(withdrawnBy)).toEqual(after.events.flatMap(withdrawnBy))
      }
    })
  })

  test('every state, event and sheet passes its schema after a JSON round trip', () => {
    forAllPlay((turns) => {
      for (const { after } of turns.filter((turn) => happenedAt(turn.after).length > 0 || turn.made.undo)) {
        expect(faultIn(system.schemas.state, after.fight.state)).toBeUndefined()
        expect(happenedAt(after).flatMap((event) => faultIn(system.schemas.event, event) ?? [])).toEqual([])
      }
      const { state } = turns.at(-1).after.fight
      const carried = Object.keys(system.statuses(state)).map((fighter) => system.afterFight(state, fighter))
      const sheets = carried.flatMap((sheet) => [sheet, system.afterDays(sheet, 3), system.unharmed(sheet)])
      expect(sheets.flatMap((sheet) => faultIn(system.schemas.sheet, sheet) ?? [])).toEqual([])
    })
  })

  test('P6 a fight that is saved and loaded at every step plays like its twin', () => {
    forAllPlay((turns, { encounter, controls }) => {
      let twin = tableFor(encounter, controls)
      for (const { made, after } of turns) {
        twin = move(reloaded(twin), made)
        expect(twin.events).toEqual(after.events)
      }
      expect(asData(twin.fight)).toEqual(asData(turns.at(-1).after.fight))
    })
  })

  test('P7 a step that is undone at once leaves the fight as it was, and its redo brings the same faces', () => {
    // The server holds all dice and autopilots after an undo, so that the step does not happen again by itself.
    const held = (table) => ({ ...table, pilots: {}, typing: Object.keys(system.statuses(table.fight.state)) })
    forAllPlay((turns) => {
      for (const { before, made, after } of turns) {
        if (made.undo || after.fight.steps.at(-1)?.number !== before.count) continue
        const undone = move(held(after), { undo: [before.count] })
        expect(happenedAt(undone)).toEqual([])
        expect(undone.fight.state).toEqual(before.fight.state)
        const redone = move(undone, { redo: before.count })
        expect(happenedAt(redone)).toEqual(happenedAt(after))
        expect(redone.fight.state).toEqual(after.fight.state)
      }
    })
  })

  test('P12 a sealed answer changes nothing that anyone is shown', () => {
    forAllPlay((turns) => {
      for (const { before, after } of turns.filter((turn) => turn.made.answer && happenedAt(turn.after).length === 0)) {
        expect(after.fight.state).toBe(before.fight.state)
      }
    })
  })

  test('every told event has words in English and Swedish, veiled or not, with no placeholder left', () => {
    const voices = languages.map((words) => ({ t: strictly(words), nameOf: (fighter) => fighter }))
    forAllPlay((turns) => {
      const events = [turns[0].before, ...turns.map(({ after }) => after)].flatMap(happenedAt)
      const told = [true, false].flatMap((knows) => events.flatMap((event) => system.redact(event, () => knows) ?? []))
      const lines = voices.flatMap((voice) => reloaded(told).map((event) => system.teller.tell(event, voice)))
      expect(lines.filter((line) => !line.reason || /undefined|NaN|{{|\[object/.test(JSON.stringify(line)))).toEqual([])
    })
  })
})
