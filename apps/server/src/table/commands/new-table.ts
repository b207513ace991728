import { type Command, LIMITS, type NewTable, policyOf, type RefusalCode } from '@holmgang/protocol'
import { isRoll, MAIN_SYSTEM, ok, type Result, type RuleSystem, refuse, systemNamed, validate } from '@holmgang/rules'
import { applyAll } from '../apply'
import type { FirstState } from '../founding'
import type { TableEvent, TableState } from '../state'
import { isOfAFight } from '../story'
import type { Situation } from './context'
import { decide } from './decide'
import { resume } from './fights'
import { beginMatch, checkedPick, computer, MAKER, oneOf, picked, RIVAL, seated } from './match'
import { asNight } from './night/matches'
import { directed } from './referee'

type Position = NonNullable<NewTable['position']>
type Furnished = Result<FirstState, RefusalCode>

/** Between two bouts, in ms. It is time enough to see the last blow, and then the score. */
const MATCH_PACE = LIMITS.showMs + 1500

/** What a new table begins with: nothing, a sample fight, a match, or a position. */
export function furnish(situation: Situation, wanted: NewTable): Furnished {
  const { sample, kind, terms, pick, opponent, position, timer = 0 } = wanted
  const system = systemNamed(sample ?? wanted.system ?? MAIN_SYSTEM)
  if (terms !== undefined) {
    if (!system.presets) return refuse('invalid', `${system.id} has no terms`)
    const known = oneOf(Object.keys(system.presets), terms, 'the terms')
    if (!known.ok) return known
  }
  if (opponent && kind !== 'practice') return refuse('invalid', 'the computer is an opponent only in practice')
  if (position && (kind !== 'practice' || (sample ?? terms ?? pick ?? opponent)))
    return refuse('invalid', 'a position is played on from only in practice, and brings its own fighters and terms')

  const table = { ...situation.table, system: system.id, tempo: { ...situation.table.tempo, timer } }
  if (position) return fromPosition({ ...situation, table: { ...table, kind: 'practice' } }, system, position)
  if (kind === 'night') return withNight(table, system, wanted)
  if (kind === 'gauntlet') {
    if (terms !== undefined) return refuse('invalid', 'the gauntlet is fought on the usual terms')
    return withMatch({ ...situation, table: { ...table, kind, gauntlet: { scores: {} } } }, system, wanted)
  }
  if (kind === 'challenge' || (kind === 'practice' && (terms ?? pick ?? opponent)))
    return withMatch({ ...situation, table: { ...table, kind } }, system, wanted)
  if (pick) return refuse('invalid', 'a duellist is picked only for practice or a challenge, or for the gauntlet')
  return ok(sample ? withSample({ ...situation, table }, system, wanted) : { state: table, story: [] })
}

function after({ state, story }: FirstState, events: readonly TableEvent[]): FirstState {
  const next = applyAll(state, events)
  return { state: next, story: events.some(isOfAFight) ? [...story, { fight: next.fightsStarted, events }] : story }
}

/** The maker takes the first seat. In practice the match begins at once. A challenge waits for its rival, and a gauntlet for `takeOn`. */
function withMatch(situation: Situation, { id, matches }: RuleSystem, wanted: NewTable): Furnished {
  if (!matches) return noDuellists(id)
  const { gmKeyHash: maker, tempo } = situation.table
  const { hasGm, solo } = policyOf(situation.table)
  const table: TableState = {
    ...situation.table,
    gmKeyHash: hasGm ? maker : '',
    tempo: { ...tempo, pace: MATCH_PACE },
    match: { terms: wanted.terms ?? matches.usualTerms, picks: {} },
  }
  const pick = checkedPick(table, wanted.pick)
  if (!pick.ok) return pick
  const picks = { [MAKER]: pick.value }
  const waiting = after({ state: table, story: [] }, [...picked(table, picks), ...seated(table, MAKER, maker)])
  if (!solo || table.gauntlet) return ok(waiting)

  const opponent = computer(table, wanted.opponent ?? {})
  if (!opponent.ok) return opponent
  const [theirs, piloted] = opponent.value
  const begun = beginMatch({ ...situation, table: waiting.state }, { ...picks, [RIVAL]: theirs }, [piloted])
  return begun.ok ? ok(after(waiting, begun.value)) : begun
}

/** The maker plays on against the computer at its strongest, with no standing orders to make the choice for them. */
function fromPosition(situation: Situation, system: RuleSystem, { state: raw, fighter }: Position): Furnished {
  const state = validate(system.schemas.state, raw, 'position.state')
  if (!state.ok) return state
  const fighters = Object.keys(system.statuses(state.value))
  const rival = fighters.find((id) => id !== fighter)
  if (!rival || fighters.length !== 2 || !fighters.includes(fighter))
    return refuse('invalid', `position.state: expected a duel between ${fighter} and one other`)
  if (system.outcome(state.value)) return refuse('invalid', 'position.state: the fight is over')

  const table = { ...situation.table, tempo: { ...situation.table.tempo, pace: MATCH_PACE } }
  const pilot = system.matches?.strengths.at(-1) ?? system.styles[0]
  const entries = fighters.map((id) => ({ id, system: system.id, sheet: system.sheetOf(state.value, id) }))
  const lineup = { system: system.id, fighters, settings: system.settings(state.value) }
  const seatedTable = after({ state: table, story: [] }, [
    { type: 'fightersSaved', entries },
    { type: 'seatTaken', fighter, seat: table.gmKeyHash },
    { type: 'controlled', fighter, controls: { veiled: false } },
    { type: 'controlled', fighter: rival, controls: { pilot, offered: false, veiled: false } },
  ])
  const begun = resume({ ...situation, table: seatedTable.state }, lineup, state.value)
  return begun.ok ? ok(after(seatedTable, begun.value)) : begun
}

/** Its maker is the host, and its screens show the code from the start. */
function withNight(table: TableState, { id, matches }: RuleSystem, { terms, pick }: NewTable): Furnished {
  if (!matches) return noDuellists(id)
  if (pick) return refuse('invalid', 'at a club night, each phone picks a duellist as it enters')
  const night = { entrants: {}, matches: {}, phones: {}, entrantsMade: 0 }
  const state = { ...asNight(table, night, terms ?? matches.usualTerms), tempo: { ...table.tempo, pace: MATCH_PACE } }
  return ok({ state, story: [] })
}

function noDuellists(system: string) {
  return refuse('invalid', `${system} has no duellists to play a match with`)
}

/** One of a system's sample fights, set up by the commands that a GM would give. */
function withSample(
  situation: Situation,
  rules: RuleSystem,
  { kind = 'duel', language = 'en', terms }: NewTable,
): FirstState {
  const { id: system, samples, presets, styles, named } = rules
  const { settings, duel = samples.duel } = presets?.[terms ?? ''] ?? {}
  const { fighters, reserve = [] } = kind === 'battle' ? samples.battle : duel
  const sheets = [...fighters, ...reserve].map((sheet) => named?.(sheet, language) ?? sheet)
  const ids = sheets.map((_, index) => `f${index + 1}`)
  const enemies = ids.filter((_, index) => sheets[index]?.side === 'enemies')
  const maker = situation.table.gmKeyHash
  const isPractice = kind === 'practice'
  // One who practises is there to learn, so the enemy's numbers are open.
  // The fight starts last, so that none of this is a passage of its story.
  const commands: Command[] = [
    { type: 'addFighters', system, sheets },
    { type: 'control', fighters: enemies, ...(kind === 'duel' ? { offered: true } : { pilot: styles[0] }) },
    ...(isPractice
      ? ([
          { type: 'handSeat', fighter: MAKER, phone: maker },
          { type: 'control', fighters: enemies, veiled: false, offered: false },
        ] as const)
      : []),
    {
      type: 'startFight',
      system,
      settings,
      fighters: ids.slice(0, fighters.length),
      reserve: ids.slice(fighters.length),
    },
  ]

  let first: FirstState = { state: { ...situation.table, kind: isPractice ? kind : undefined }, story: [] }
  for (const command of commands) {
    const decided = decide({ ...situation, table: first.state, audience: { role: 'gm', proof: maker } }, command)
    if (!decided.ok) throw new Error(`The sample of ${system} is broken: ${decided.refusal.message}`)
    first = after(first, decided.value)
  }
  return { ...first, state: heldIfUnasked(first.state) }
}

/** A fight that opens with no choice for anyone would be over before a player had found a seat, so it starts paused. */
function heldIfUnasked(table: TableState): TableState {
  const { current } = table
  return current?.fight.prompts.every((prompt) => isRoll(prompt) && prompt.seal)
    ? applyAll(table, [...directed(current, { paused: 'player' }), { type: 'clockReset' }])
    : table
}
