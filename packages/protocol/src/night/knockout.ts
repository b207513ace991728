import { type Bracket, type EntrantId, isSamePair, type Night, type NightMatch, type Pair } from './night'

/** A place in the bracket, as the results have filled it. */
export interface Slot {
  /** 0 for the final, 1 for a semi-final, and so on. */
  readonly round: number
  /** The two places whose holders meet here. Left out for an entrant's first place. */
  readonly from?: readonly [Slot, Slot] | undefined
  readonly match?: NightMatch | undefined
  readonly isSettled: boolean
  /** Who comes out of it. Nobody does, if both have withdrawn. */
  readonly holder?: EntrantId | undefined
}

/** Deals them to the two halves in turn, so that the first meet each other as late as can be. The odd ones get byes. */
export function dealt(entrants: readonly EntrantId[]): Bracket {
  if (entrants.length === 1) return entrants[0] as EntrantId
  const half = (first: number) => dealt(entrants.filter((_, at) => at % 2 === first))
  return [half(0), half(1)]
}

/** Two meet only once, so a result is found by its pair. One that a correction has made pointless is then simply not found. */
export function filled(night: Night, bracket: Bracket, round = 0): Slot {
  if (typeof bracket === 'string') return { round, isSettled: true, holder: bracket }
  const from = [filled(night, bracket[0], round + 1), filled(night, bracket[1], round + 1)] as const
  if (!from.every(({ isSettled }) => isSettled)) return { round, from, isSettled: false }

  const pair = pairIn({ from })
  const match = pair && Object.values(night.matches).find(({ between }) => isSamePair(between, pair))
  if (match) return { round, from, match, isSettled: !!match.winner, holder: match.winner }
  const present = from.flatMap(({ holder }) => (holder && !night.entrants[holder]?.withdrawn ? holder : []))
  return present.length === 2 ? { round, from, isSettled: false } : { round, from, isSettled: true, holder: present[0] }
}

export function pairIn({ from }: Pick<Slot, 'from'>): Pair | undefined {
  const [one, other] = from?.map(({ holder }) => holder) ?? []
  return one && other ? [one, other] : undefined
}

/** From the top of the bracket to its foot. */
export function slotsOf(slot: Slot): Slot[] {
  return [slot, ...(slot.from ?? []).flatMap(slotsOf)]
}

/** The matches that can be played now, the earliest round first. */
export function openIn(final: Slot): Pair[] {
  return slotsOf(final)
    .filter(({ isSettled }) => !isSettled)
    .sort((one, other) => other.round - one.round)
    .map(pairIn)
    .filter((pair) => pair !== undefined)
}

/**
 * A late comer meets someone who is waiting for their next match: one who has a bye if there is any, and else one in the
 * earliest round. There is nobody to meet once the final is on.
 */
export function withLateComer(night: Night, bracket: Bracket, entrant: EntrantId): Bracket | undefined {
  const final = filled(night, bracket)
  const firstRound = (slot: Slot) => Math.max(...slotsOf(slot).map(({ round }) => round))
  const [waiting] = slotsOf(final)
    .flatMap(({ from = [], isSettled, match }) => (isSettled || match ? [] : from))
    .filter(({ isSettled }) => isSettled)
    .reverse()
    .sort((one, other) => firstRound(one) - firstRound(other) || other.round - one.round)

  function redrawn(part: Bracket, slot: Slot): Bracket {
    if (slot === waiting) return [part, entrant]
    return typeof part === 'string' || !slot.from
      ? part
      : [redrawn(part[0], slot.from[0]), redrawn(part[1], slot.from[1])]
  }
  return waiting && redrawn(bracket, final)
}
