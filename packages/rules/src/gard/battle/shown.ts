import type { FighterId } from '../../engine/side'
import { CARDS, type Card } from '../round/choices'
import { groundOf } from '../round/ground'
import { RUNGS, type Rung } from '../round/ladder'
import { type Battle, type Between, fighterIn, opponentsOf } from './battle'
import type { Fighter } from './fighter'

/** One round's cards, as they lay once they had turned over. */
export interface Shown {
  readonly card: Card
  /** The opponent's card. */
  readonly against: Card
  /** The distance at which they were picked. */
  readonly distance: Rung
  /** G39: the fighter had no step left. */
  readonly cornered: boolean
}

/** About a match on Holmgang terms. */
const ROUNDS_KEPT = 20
const ROUND_LENGTH = 3

/**
 * Every round's undo record copies what a fighter has shown, so it is kept as short text, the latest round last.
 * A round is the card's initial, a capital if cornered, the initial of the opponent's card, and the rung's number.
 */
export const SHOWN_PATTERN = new RegExp(`^([ahrAHR][ahr]\\d){0,${ROUNDS_KEPT}}$`)

/** Whether any of G37–G41 holds for a pair. */
export function isOnTerms(battle: Battle, between: Between): boolean {
  const { ending, ring, reads, match } = battle.settings
  if (ending === 'firstBlood' || ring === 'on' || reads === 'on' || match === 'on') return true
  return !!(groundOf(battle, fighterIn(battle, between[0])) ?? groundOf(battle, fighterIn(battle, between[1])))
}

/**
 * Cards are kept only on terms, since an archive is checked by playing its events again, and those from before the
 * terms hold none. G25 forces most of a first man's hand, which then says little of his habits.
 */
export function keepsCardsOf(battle: Battle, between: Between, id: FighterId): boolean {
  return isOnTerms(battle, between) && opponentsOf(battle, id).length === 1
}

export function withShown(kept: string | undefined, { card, against, distance, cornered }: Shown): string {
  const initial = cornered ? card.charAt(0).toUpperCase() : card.charAt(0)
  return `${kept ?? ''}${initial}${against.charAt(0)}${RUNGS.indexOf(distance)}`.slice(-ROUNDS_KEPT * ROUND_LENGTH)
}

export function shownBy({ shown = '' }: Pick<Fighter, 'shown'>): Shown[] {
  const cardOf = (initial: string) => CARDS.find((card) => card.startsWith(initial.toLowerCase())) as Card
  return Array.from({ length: shown.length / ROUND_LENGTH }, (_, round) => {
    const [card = '', against = '', rung] = shown.slice(round * ROUND_LENGTH, (round + 1) * ROUND_LENGTH)
    return {
      card: cardOf(card),
      against: cardOf(against),
      distance: RUNGS[Number(rung)] as Rung,
      cornered: card !== card.toLowerCase(),
    }
  })
}
