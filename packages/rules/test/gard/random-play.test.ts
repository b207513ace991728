import { expect, test } from 'vitest'
import { validate } from '../../src'
import { fightersOf, fightingPairs, liveSubFights } from '../../src/gard/battle'
import { fullGuard } from '../../src/gard/fighter'
import { gard } from '../../src/gard/system'
import { english } from '../../src/gard/telling/english'
import { swedish } from '../../src/gard/telling/swedish'
import { beatsOf, happenedAt, move, reloaded, tableFor } from '../table'
import { forAllPlay } from './random-battle'

const faultIn = (schema, value) => validate(schema, reloaded(value)).refusal?.message

test('random play never sticks: there is a prompt, a beat or an outcome, or else pairAll makes a prompt', () => {
  forAllPlay((turns) => {
    for (const { made, after } of turns) {
      if (made.answer || made.beat) expect(after.refusal).toBeUndefined()
      if (made.beat) expect(happenedAt(after)).not.toEqual([])
      if (gard.outcome(after.fight.state)) expect(after.fight.prompts).toEqual([])
      else {
        const { fight } = after.fight.prompts.length > 0 ? after : move(after, { rule: { type: 'pairAll' } })
        expect(fight.prompts.some(({ seal }) => !seal) || beatsOf(fight).length > 0).toBe(true)
      }
    }
  })
})

test('random play keeps values in range, and G27 one fighter alone on a side of each sub-fight', () => {
  forAllPlay((turns) => {
    for (const { state } of turns.map(({ after }) => after.fight)) {
      const outOfRange = Object.values(state.fighters).filter(
        ({ sheet, guard, bodyPoints }) => !(guard >= 0 && guard <= fullGuard(sheet) && bodyPoints <= sheet.bodyPoints),
      )
      expect(outOfRange).toEqual([])
      for (const subFight of liveSubFights(state)) {
        const pairs = fightingPairs(state, subFight)
        const sides = [0, 1].map((at) => new Set(pairs.map(({ between }) => between[at])).size)
        expect(Math.min(...sides)).toBe(Math.min(1, pairs.length))
        expect(fightersOf(pairs).filter((id) => state.fighters[id].clock >= subFight.round)).toEqual([])
      }
    }
  })
})

test('every state, event and sheet of random play passes its schema after a JSON round trip', () => {
  forAllPlay((turns) => {
    for (const { after } of turns.filter((turn) => happenedAt(turn.after).length > 0 || turn.made.undo)) {
      expect(faultIn(gard.schemas.state, after.fight.state)).toBeUndefined()
      expect(happenedAt(after).flatMap((event) => faultIn(gard.schemas.event, event) ?? [])).toEqual([])
    }
    const { state } = turns.at(-1).after.fight
    const sheets = Object.keys(state.fighters).map((id) => gard.afterFight(state, id))
    expect(sheets.flatMap((sheet) => faultIn(gard.schemas.sheet, sheet) ?? [])).toEqual([])
  })
})

test('a prompt id is never used twice', () => {
  forAllPlay((turns) => {
    const events = [turns[0].before, ...turns.map(({ after }) => after)].flatMap((table) => table.events)
    const ids = events.filter(({ type }) => type === 'opened').map(({ prompt }) => prompt.id)
    expect(new Set(ids).size).toBe(ids.length)
  })
})

test('P6 a battle that is saved and loaded at every step plays like its twin', () => {
  forAllPlay((turns, { encounter, controls }) => {
    let twin = tableFor(encounter, controls)
    for (const { made, after } of turns) {
      twin = move(reloaded(twin), made)
      expect(twin.events).toEqual(after.events)
    }
    expect(reloaded(twin.fight)).toEqual(reloaded(turns.at(-1).after.fight))
  })
})

/** Gives `undefined` for a key or a value that is missing, where i18next would hide it. */
function strictly(words) {
  const textAt = (key) => key.split('.').reduce((within, part) => within?.[part], words)
  return (key, values = {}) =>
    String(textAt(key) ?? textAt(`${key}_${values.count === 1 ? 'one' : 'other'}`)).replace(/{{(\w+)}}/g, (_, name) =>
      values[name] === '' ? undefined : values[name],
    )
}

test('every told event has words in English and Swedish, veiled or not, with no placeholder left', () => {
  const voices = [english, swedish].map((words) => ({ t: strictly(words), nameOf: (id) => id }))
  forAllPlay((turns) => {
    const events = turns.flatMap(({ after }) => happenedAt(after))
    const told = [true, false].flatMap((knows) => events.flatMap((event) => gard.told(event, () => knows) ?? []))
    const lines = voices.flatMap((voice) => reloaded(told).map((event) => gard.teller.tell(event, voice)))
    expect(lines.filter((line) => !line.reason || /undefined|NaN|{{|\[object/.test(JSON.stringify(line)))).toEqual([])
  })
})
