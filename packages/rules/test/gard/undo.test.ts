import { describe, expect, test } from 'vitest'
import { applyToFight, latestOf } from '../../src'
import { UNDO_DEPTH } from '../../src/engine/fight/history'
import { subFightWith } from '../../src/gard/battle/battle'
import { gard } from '../../src/gard/system'
import { happenedAt, move, reloaded, tableAt } from '../table'
import { battle, gm, joins, TWO_DUELS } from './battle'
import { arveHits, duel, gmSets, promptOf } from './duel'
import { forAllPlay } from './random-battle'

const answer = (table, id, given) => move(table, { answer: { prompt: promptOf(table, id).id, answer: given } })
const undoFor = (table, id) => move(table, { undo: [latestOf(table.fight.steps, [id]).number] })
const rule = (table, ...rulings) => rulings.reduce((before, ruling) => move(before, { rule: ruling }), table)
const setGuard = (fighter, to) => ({ type: 'adjust', fighter, track: 'guard', to })

describe('P7 undo', () => {
  const [ARVE, BJORN, ERIK, FREDGAR] = ['f1', 'f2', 'f3', 'f4']
  const twoDuels = (setUp) => tableAt(battle({ ...TWO_DUELS, at: 'free', ...setUp }).fight)
  const rest = (table, ...ids) => ids.reduce((before, id) => answer(before, id, { card: 'hold' }), table)

  test('gives back both the 3 Guard and the 5 body points that a hit of 8 took', () => {
    const before = tableAt(duel({}, gmSets('Erik', 'guard', 3), arveHits()).fight, { typing: ['f1', 'f2'] })
    const hit = answer(before, 'f1', { damage: 8 })
    expect(hit.fight.state.fighters.f2).toMatchObject({ guard: 0, bodyPoints: 15 })
    const undone = undoFor(hit, 'f2')
    expect(undone.fight.state.fighters.f2).toMatchObject({ guard: 3, bodyPoints: 20 })
    expect(undone.fight.prompts).toMatchObject([{ fighter: 'f1', fields: [{ name: 'damage' }] }])
  })

  test('leaves another sub-fight and its sealed card alone, even when that one is then ahead', () => {
    const sealed = answer(rest(twoDuels(), BJORN, FREDGAR, ARVE, ERIK), BJORN, { card: 'advance' })
    const undone = undoFor(sealed, ARVE)
    expect([ARVE, BJORN].map((id) => gard.report(undone.fight.state, id).round)).toEqual([1, 2])
    expect(promptOf(undone, BJORN)).toEqual(promptOf(sealed, BJORN))
  })

  test('reopens the cards unsealed, so they are secret again', () => {
    const undone = undoFor(rest(twoDuels(), ARVE, ERIK), ARVE)
    expect([ARVE, ERIK].map((id) => promptOf(undone, id).seal)).toEqual([undefined, undefined])
    expect(happenedAt(answer(undone, ARVE, { card: 'advance' }))).toEqual([])
  })

  test('takes back the choices that “same again” would repeat, and redo returns them', () => {
    const first = rest(twoDuels({ time: 'separate' }), ARVE, ERIK)
    const second = [ARVE, ERIK].reduce((before, id) => answer(before, id, { card: 'retreat' }), first)
    const undone = undoFor(second, ARVE)
    expect(undone.fight.lastChoices[ARVE]).toEqual({ 'card@f3': 'hold' })
    const redone = move(undone, { redo: undone.fight.undone[0].number })
    expect(redone.fight.lastChoices[ARVE]).toEqual({ 'card@f3': 'retreat' })
  })

  test('names a later step that involved the same fighters, and undoes both when asked to', () => {
    const start = twoDuels()
    const joined = rule(start, setGuard(ARVE, 4), { type: 'join', fighter: ARVE, opponent: FREDGAR })
    expect(move(joined, { undo: [1] }).refusal).toMatchObject({
      code: 'entangled',
      message: expect.stringMatching(/step 2/),
    })
    expect(reloaded(move(joined, { undo: [1, 2] }).fight.state)).toEqual(reloaded(start.fight.state))
  })

  test('of a fall that the GM declared takes with it what the freed opponent has done since', () => {
    const felled = rule(twoDuels(), { type: 'declare', fighter: ERIK, status: 'fled' }, setGuard(ARVE, 4))
    expect(move(felled, { undo: [1] }).refusal.code).toBe('entangled')
  })

  const EXTENDED = { type: 'settle', settings: { movement: 'extended' } }

  test('takes back a change of settings, and redo returns it', () => {
    const undone = undoFor(rule(twoDuels(), EXTENDED), BJORN)
    expect(undone.fight.state.settings.movement).toBe('basic')
    expect(move(undone, { redo: 1 }).fight.state.settings.movement).toBe('extended')
  })

  test('of a setting that moved one sub-fight on takes with it what another has played under it', () => {
    const rolling = battle({ ...TWO_DUELS, at: 'free' }, { Arve: { card: 'advance' }, Erik: { card: 'hold' } })
    const settled = rule(tableAt(rolling.fight, { typing: [ARVE, ERIK] }), EXTENDED)
    const { number } = latestOf(settled.fight.steps, [ARVE])
    expect(move(rest(settled, BJORN, FREDGAR), { undo: [number] }).refusal?.code).toBe('entangled')
  })

  test('cancels every step that it names, though they have nobody in common', () => {
    const { fight } = move(rule(twoDuels(), setGuard(ARVE, 4), setGuard(BJORN, 5)), { undo: [1, 2] })
    expect([ARVE, BJORN].map((id) => fight.state.fighters[id].guard)).toEqual([30, 30])
  })

  test('does not bring a sub-fight back over a newer one with the same first pair', () => {
    const free = (fighter) => gm({ type: 'free', fighter })
    const handedOver = [joins('Björn', 'Erik'), free('Arve'), joins('Fredgar', 'Björn'), free('Erik')]
    const start = tableAt(battle(TWO_DUELS, ...handedOver).fight)
    const paired = rule(start, { type: 'free', fighter: BJORN }, { type: 'join', fighter: ARVE, opponent: ERIK })
    expect(move(paired, { undo: [1] }).refusal.code).toBe('entangled')
  })

  test(`reaches ${UNDO_DEPTH} steps back for each fighter`, () => {
    const changes = Array.from({ length: UNDO_DEPTH + 1 }, (_, to) => setGuard(ARVE, to))
    const { fight } = rule(twoDuels(), setGuard(BJORN, 5), ...changes)
    expect(fight.steps.map(({ number }) => number).slice(0, 2)).toEqual([1, 3])
  })

  test('can be redone in order only, and not after a new step by the same fighters', () => {
    const undone = move(rule(twoDuels(), setGuard(ARVE, 4), setGuard(ARVE, 5)), { undo: [1, 2] })
    expect(move(undone, { redo: 2 }).refusal.code).toBe('entangled')
    expect(move(move(undone, { redo: 1 }), { redo: 2 }).fight.state.fighters[ARVE].guard).toBe(5)
    expect(move(rule(undone, setGuard(BJORN, 9)), { redo: 1 }).refusal).toBeUndefined()
    expect(move(rule(undone, setGuard(ARVE, 9)), { redo: 1 }).refusal.code).toBe('stale')
  })
})

describe('P7 in random battles', () => {
  const shareOf = (state, id) => reloaded({ fighter: state.fighters[id], subFight: subFightWith(state, id) })
  const undosIn = (turns) => turns.filter(({ made }) => made.undo)
  const stepsOf = ({ before, made }) => before.fight.steps.filter(({ number }) => made.undo.includes(number))

  /** The state as the undoing itself left it, before anything that then followed by itself. */
  const rewound = ({ before, after }) =>
    after.events
      .filter(({ type }) => type === 'undone')
      .reduce((fight, event) => applyToFight(gard, fight, event), before.fight).state

  test('undo restores each fighter of the steps, and changes no other fighter or sub-fight', () => {
    forAllPlay((turns) => {
      for (const turn of undosIn(turns)) {
        expect(turn.after.refusal).toBeUndefined()
        const state = rewound(turn)
        for (const id of Object.keys(turn.before.fight.state.fighters)) {
          const step = stepsOf(turn).find(({ fighters }) => fighters.includes(id))
          const from = step ? turns.find(({ before }) => before.count === step.number) : turn
          const earlier = step && from.made.undo ? rewound(from) : from.before.fight.state
          // A fighter's own change does not take the sub-fight with it.
          if (step) expect(shareOf(state, id).fighter).toEqual(shareOf(earlier, id).fighter)
          else expect(shareOf(state, id)).toEqual(shareOf(earlier, id))
        }
      }
    })
  })

  test('undo reopens its fighters’ prompts under new ids, and other sub-fights keep their sealed cards', () => {
    forAllPlay((turns) => {
      for (const turn of undosIn(turns)) {
        const { before, after } = turn
        const touched = stepsOf(turn).flatMap(({ fighters }) => fighters)
        const isApart = (id) => !gard.participantsOf(before.fight.state, id).some((each) => touched.includes(each))
        for (const prompt of before.fight.prompts) {
          const kept = after.fight.prompts.find(({ id }) => id === prompt.id)
          if (touched.includes(prompt.fighter)) expect(kept).toBeUndefined()
          else if (isApart(prompt.fighter) && prompt.fields[0].name === 'card' && happenedAt(after).length === 0) {
            expect(kept).toEqual(prompt)
          }
        }
      }
    })
  })
})
