export const NIGHT_FORMATS = ['knockout', 'winner-stays-on'] as const

/** `e1`, `e2` and so on, in the order that they came. */
export type EntrantId = string

export interface NightEntrant {
  readonly name: string
  readonly duellist: string
  /** One of the system's strengths, for a place that the computer fills. */
  readonly strength?: string | undefined
  readonly withdrawn?: true | undefined
}

/** One entrant, or a match between whoever comes out of each half. */
export type Bracket = EntrantId | readonly [Bracket, Bracket]

/** Who meets whom. It is drawn when the night starts, and only a late comer changes it. */
export type Plan =
  | { readonly format: 'knockout'; readonly bracket: Bracket }
  /** One who has lost `lives` matches is out. */
  | { readonly format: 'winner-stays-on'; readonly queue: readonly EntrantId[]; readonly lives: number }

export type Pair = readonly [EntrantId, EntrantId]

export interface NightMatch {
  /** Of its fight at the table. */
  readonly number: number
  readonly between: Pair
  /** Whom each of the others expects to win. */
  readonly predictions: Readonly<Record<EntrantId, EntrantId>>
  /** Left out for the match that is on. */
  readonly winner?: EntrantId | undefined
  /** The bouts that each won. Left out for a walkover, and once the host has changed the result. */
  readonly score?: readonly [number, number] | undefined
}

/** Facts alone. Who is out, who is next and who has won are worked out from these, so a corrected result needs no repairs. */
export interface Night {
  readonly entrants: Readonly<Record<EntrantId, NightEntrant>>
  /** Left out until the night starts. */
  readonly plan?: Plan | undefined
  /** By number. A match that was drawn or broken off is not kept. */
  readonly matches: Readonly<Record<number, NightMatch>>
  /** The host has ended it before its last match. */
  readonly ended?: true | undefined
}

/** Those who fight. Any other entrant came late, and only predicts. */
export function drawnIn({ plan }: Pick<Night, 'plan'>): readonly EntrantId[] {
  if (!plan) return []
  return plan.format === 'knockout' ? leavesOf(plan.bracket) : plan.queue
}

function leavesOf(bracket: Bracket): EntrantId[] {
  return typeof bracket === 'string' ? [bracket] : bracket.flatMap(leavesOf)
}

export function matchOn({ matches }: Night): NightMatch | undefined {
  return Object.values(matches).find(({ winner }) => !winner)
}

/** Oldest first. */
export function resultsOf({ matches }: Night): NightMatch[] {
  return Object.values(matches).filter(({ winner }) => winner)
}

export function isSamePair(one: Pair, other: Pair): boolean {
  return one.every((id) => other.includes(id))
}

export interface MatchRecord {
  readonly wins: number
  readonly losses: number
  /** The number of the latest match, or 0. */
  readonly latest: number
}

export function recordOf(results: readonly NightMatch[], id: EntrantId): MatchRecord {
  const played = results.filter(({ between }) => between.includes(id))
  const wins = played.filter(({ winner }) => winner === id).length
  return { wins, losses: played.length - wins, latest: played.at(-1)?.number ?? 0 }
}
