// Those who come to a club night, predict its matches, and leave.
import { LIMITS } from '@holmgang/protocol'
import {
  drawnIn,
  type EntrantId,
  filled,
  type Night,
  type NightEntrant,
  planWith,
  slotsOf,
} from '@holmgang/protocol/night'
import { ok, refuse } from '@holmgang/rules'
import { entrantOf, signature } from '../../audience'
import { openMatch } from '../../matches'
import { type NightState, outcomeOf, type SeatId, type TableEvent, type TableState, without } from '../../state'
import { andThen, type CommandOf, type Context, type Decided, NOT_YOURS, STALE } from '../context'
import { checkedPick, seated } from '../match'
import { playOn } from '../referee'
import { giveUp } from '../requests'
import { type AtNight, changed, entrantNamed, fighterOf, TOO_LATE } from './matches'

const NO_SUCH_ENTRANT = refuse('invalid', 'there is no such entrant')

/**
 * Sent again, it changes the name or the duellist from the next match on. A place that has lost its phone goes to
 * whoever enters under its name.
 */
export function enter(context: AtNight<Context>, { name, duellist }: CommandOf<'enter'>): Decided {
  const { table, night, audience } = context
  const pick = checkedPick(table, { duellist })
  if (!pick.ok) return pick
  const phone = signature(audience)
  const [own, namesake] = [entrantOf(table, phone), entrantNamed(night, name)]
  if (namesake && namesake !== own && (own || night.phones[namesake] || night.entrants[namesake]?.strength))
    return refuse('name-taken', 'someone here has that name already')

  const known = own ?? namesake
  if (!known && Object.keys(night.entrants).length >= LIMITS.seats)
    return refuse('table-full', `a night has room for ${LIMITS.seats}`)
  const entrantsMade = night.entrantsMade + (known ? 0 : 1)
  const id = known ?? `e${entrantsMade}`
  const entered = changed(night, {
    entrants: { ...night.entrants, [id]: { ...night.entrants[id], name, duellist } },
    phones: { ...night.phones, [id]: phone },
    entrantsMade,
  })
  const fighter = !own && fighterOf(night, id)
  return fighter ? playOn(context, { first: [...entered, ...seated(table, fighter, phone)] }) : ok(entered)
}

export function predict(
  { table, night, audience }: AtNight<Context>,
  { fight, winner }: CommandOf<'predict'>,
): Decided {
  const own = entrantOf(table, signature(audience))
  const match = openMatch(table)
  if (!own) return refuse('not-allowed', 'enter the night before you predict')
  if (match?.number !== fight) return STALE
  if (match.between.includes(own)) return refuse('not-allowed', 'nobody predicts their own match')
  if (!match.between.includes(winner)) return refuse('invalid', `${winner} does not play in match ${fight}`)
  const predictions = { ...match.predictions, [own]: winner }
  return ok(changed(night, { matches: { ...night.matches, [fight]: { ...match, predictions } } }))
}

/** An entrant leaves, or the host skips them. Their opponents win by walkover, and they may go on predicting. */
export function withdraw(context: AtNight<Context>, { entrant: id }: CommandOf<'withdraw'>): Decided {
  const { table, night, audience } = context
  if (audience.role === 'player' && entrantOf(table, signature(audience)) !== id) return NOT_YOURS
  const entrant = night.entrants[id]
  if (!entrant) return NO_SUCH_ENTRANT
  if (!drawnIn(night).includes(id)) return ok(forgotten(night, id))
  const { current } = table
  if (!current) return TOO_LATE

  const withdrawn = changed(night, { entrants: { ...night.entrants, [id]: { ...entrant, withdrawn: true } } })
  const fighter = !outcomeOf(current) && fighterOf(night, id)
  return fighter ? andThen(context, withdrawn, (next) => giveUp(next, current, fighter)) : ok(withdrawn)
}

/** One who is not in the draw leaves no trace. */
function forgotten(night: NightState, id: EntrantId): TableEvent[] {
  const matches = Object.values(night.matches).map((match) => [
    match.number,
    { ...match, predictions: without(match.predictions, id) },
  ])
  return changed(night, {
    entrants: without(night.entrants, id),
    phones: without(night.phones, id),
    matches: Object.fromEntries(matches),
  })
}

/** For a phone that is removed from the table. Its place in the draw stays, for a new phone to take or the host to skip. */
export function withoutPhone(table: TableState, phone: SeatId): TableEvent[] {
  const [id, { night }] = [entrantOf(table, phone), table]
  if (!id || !night) return []
  return drawnIn(night).includes(id) ? changed(night, { phones: without(night.phones, id) }) : forgotten(night, id)
}

/** Puts a late comer in the draw, or takes back one who had withdrawn. */
export function admitEntrant({ table, night }: AtNight<Context>, { entrant: id }: CommandOf<'admitEntrant'>): Decided {
  if (!night.entrants[id]) return NO_SUCH_ENTRANT
  if (!night.plan) return ok([])
  if (!table.current) return TOO_LATE
  const drawn = drawnIn(night)
  if (drawn.includes(id)) {
    const entrants = { ...night.entrants, [id]: { ...(night.entrants[id] as NightEntrant), withdrawn: undefined } }
    return standingMatches({ ...night, entrants }) < standingMatches(night)
      ? TOO_LATE
      : ok(changed(night, { entrants }))
  }
  const { most } = LIMITS.entrants
  if (drawn.length >= most) return refuse('table-full', `a night has ${most} places`)
  const plan = planWith(night, id)
  return plan ? ok(changed(night, { plan })) : TOO_LATE
}

/** Taking back a walkover would undo the matches that followed from it. */
function standingMatches(night: Night): number {
  const { plan } = night
  return plan?.format === 'knockout' ? slotsOf(filled(night, plan.bracket)).filter(({ match }) => match).length : 0
}
