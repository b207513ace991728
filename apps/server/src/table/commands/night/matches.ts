// A club night from its draw to its end. Each match is played by the table's two match fighters, under the entrants' names.
import { shuffled } from '@holmgang/dice'
import { diff, LIMITS } from '@holmgang/protocol'
import {
  dealt,
  type EntrantId,
  isSamePair,
  matchOn,
  type NightEntrant,
  type NightMatch,
  type Pair,
  type Plan,
  pairingsOf,
} from '@holmgang/protocol/night'
import { type FighterId, isAlike, ok, refuse, systemNamed } from '@holmgang/rules'
import { isBeforeFirstCard } from '../../matches'
import { type CurrentFight, type NightState, outcomeOf, type TableEvent, type TableState, without } from '../../state'
import { andThen, type CommandOf, type Context, type Decided, type Situation, STALE } from '../context'
import { beginMatch, MAKER, oneOf, type Picks, piloted, RIVAL, rulesAt, seated } from '../match'
import { directed, playOn } from '../referee'

export type AtNight<Given extends Situation> = Given & { readonly night: NightState }

/** The fighters that a pair play, in its order. */
const FIGHTERS = [MAKER, RIVAL] as const

export const TOO_LATE = refuse('too-late', 'the night has gone too far for that')

export function asNight(table: TableState, night: NightState, terms: string, picks: Picks = {}): TableState {
  return { ...table, kind: 'night', night, match: { terms, picks }, inviting: true }
}

export function changed(night: NightState, change: Partial<NightState>): TableEvent[] {
  const patch = diff(night, { ...night, ...change })
  return patch ? [{ type: 'nightChanged', patch }] : []
}

/** The fighter that an entrant plays just now, if their match is on. */
export function fighterOf(night: NightState, entrant: EntrantId): FighterId | undefined {
  return FIGHTERS[matchOn(night)?.between.indexOf(entrant) ?? -1]
}

/** Two names that differ only in case could not be told apart from across a room. */
export function entrantNamed({ entrants }: Pick<NightState, 'entrants'>, name: string): EntrantId | undefined {
  return Object.keys(entrants).find((id) => entrants[id]?.name.toLowerCase() === name.toLowerCase())
}

export function startNight(context: AtNight<Context>, command: CommandOf<'startNight'>): Decided {
  const { table, night, draw } = context
  if (night.plan) return TOO_LATE
  const { strengths, usualTerms } = rulesAt(table)
  const { format, lives = 1, timer = table.tempo.timer, places = 0 } = command
  const presets = Object.keys(systemNamed(table.system).presets ?? {})
  const terms = oneOf(presets, command.terms ?? table.match?.terms ?? usualTerms, 'the terms')
  if (!terms.ok) return terms
  const strength = oneOf(strengths, command.strength ?? strengths[0] ?? '', 'the strength')
  if (!strength.ok) return strength

  const { fewest, most } = LIMITS.entrants
  const people = Object.keys(night.entrants).slice(0, most)
  const computers = computersFor(context, places - people.length, strength.value)
  const queue = [...shuffled(people, draw), ...Object.keys(computers)]
  if (queue.length < fewest) return refuse('invalid', `a night takes ${fewest} entrants; the computer can fill places`)
  const plan: Plan = format === 'knockout' ? { format, bracket: dealt(queue) } : { format, queue, lives }
  const entrantsMade = night.entrantsMade + queue.length - people.length
  return andThen(
    context,
    [
      { type: 'set', to: { match: { terms: terms.value, picks: {} }, tempo: { ...table.tempo, timer } } },
      ...changed(night, { plan, entrants: { ...night.entrants, ...computers }, entrantsMade }),
    ],
    callNext,
  )
}

/** Each goes by a duellist's name, with a number if that is taken. The duellists that people have picked come last. */
function computersFor({ table, night }: AtNight<Situation>, count: number, strength: string) {
  const pickers = (id: string) => Object.values(night.entrants).filter(({ duellist }) => duellist === id).length
  const duellists = Object.entries(rulesAt(table).duellists).sort(([one], [other]) => pickers(one) - pickers(other))
  const computers: Record<EntrantId, NightEntrant> = {}
  for (let made = 0; made < count; made += 1) {
    const [duellist, sheet] = duellists[made % duellists.length] as (typeof duellists)[number]
    const entrants = { ...night.entrants, ...computers }
    let { name } = sheet
    for (let number = 2; entrantNamed({ entrants }, name); number += 1) name = `${sheet.name} ${number}`
    computers[`e${night.entrantsMade + made + 1}`] = { name, duellist, strength }
  }
  return computers
}

/** Writes down the result of the match that is on, and calls the next. A drawn one is played again. */
export function moveOn(situation: Situation): Decided {
  return andThen(situation, takenOff(situation.table), callNext)
}

/** The match that is on goes into the results if it has a winner, and is else forgotten. */
function takenOff({ night, current, ...table }: TableState): TableEvent[] {
  const match = night && matchOn(night)
  if (!match || !current) return []
  const result = resultOf(table, current, match)
  const others = without(night.matches, String(match.number))
  return changed(night, { matches: result ? { ...others, [match.number]: result } : others })
}

/** A walkover takes no foresight, so its predictions count for nothing. */
function resultOf(table: TableState, current: CurrentFight, match: NightMatch): NightMatch | undefined {
  const side = outcomeOf(current)?.winner
  if (!side) return undefined
  const winner = match.between[side === 'heroes' ? 0 : 1]
  if (isBeforeFirstCard(current)) return { ...match, winner, predictions: {} }
  const { heroes, enemies } = rulesAt(table).score(current.fight.state)
  return { ...match, winner, score: [heroes, enemies] }
}

/** With no match left to play, it clears the table. A host's pause goes on into the next match. */
function callNext(situation: Situation): Decided {
  const { table } = situation
  const night = table.night as NightState
  const freed = FIGHTERS.map((fighter): TableEvent => ({ type: 'seatFreed', fighter }))
  const [between] = pairingsOf(night)
  if (!between) return ok([...freed, { type: 'fightClosed' }])

  const number = table.fightsStarted + 1
  const begun = beginMatch(situation, picksOf(night, between), [
    ...freed,
    ...between.flatMap((id, at) => takingPlace(table, night, id, FIGHTERS[at] as FighterId)),
    ...changed(night, { matches: { ...night.matches, [number]: { number, between, predictions: {} } } }),
  ])
  if (!begun.ok || !table.current?.paused) return begun
  return andThen(situation, begun.value, (next) =>
    playOn(next, { first: directed(next.table.current as CurrentFight, { paused: 'gm' }) }),
  )
}

export function picksOf({ entrants }: NightState, pair: Pair): Picks {
  const pickOf = (id: EntrantId) => {
    const { duellist, name } = entrants[id] as NightEntrant
    return { duellist, name }
  }
  return { [MAKER]: pickOf(pair[0]), [RIVAL]: pickOf(pair[1]) }
}

function takingPlace(table: TableState, { phones, entrants }: NightState, id: EntrantId, fighter: FighterId) {
  const phone = phones[id]
  return phone ? seated(table, fighter, phone) : [piloted(fighter, entrants[id]?.strength)]
}

/** The match that is on is broken off only if the new result means that it should not be played. */
export function correctResult(context: AtNight<Context>, { fight, winner }: CommandOf<'correctResult'>): Decided {
  const { night } = context
  const match = night.matches[fight]
  if (!match?.winner) return STALE
  if (!match.between.includes(winner)) return refuse('invalid', `${winner} did not play in match ${fight}`)
  if (match.winner === winner) return ok([])

  const matches = { ...night.matches, [fight]: { ...match, winner, score: undefined } }
  const [before, after] = [pairingsOf(night), pairingsOf({ ...night, matches })]
  const on = matchOn(night)
  const goesOn = isAlike(before, after) || (on && after.some((pair) => isSamePair(pair, on.between)))
  return andThen(context, changed(night, { matches }), goesOn ? () => ok([]) : moveOn)
}

/** The podium then goes by the results so far. */
export function endNight(context: AtNight<Context>): Decided {
  const { night, table } = context
  if (!night.plan) return refuse('invalid', 'the night has not started')
  return table.current ? andThen(context, changed(night, { ended: true }), moveOn) : ok([])
}
