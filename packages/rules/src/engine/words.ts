import { sayDice } from '@holmgang/dice'
import type { FighterId } from './side'

export const LANGUAGES = ['en', 'sv'] as const
export type Language = (typeof LANGUAGES)[number]

/** A language's text, with the same keys as the English that it translates. */
export type Translation<English> = {
  readonly [Key in keyof English]: English[Key] extends string ? string : Translation<English[Key]>
}

/** Every dotted key of a language's text. `_one` and `_other` are the plural forms of one key. */
export type KeyOf<Words> = {
  [Key in keyof Words & string]: Words[Key] extends string
    ? Key extends `${infer Stem}_${'one' | 'other'}`
      ? Stem
      : Key
    : `${Key}.${KeyOf<Words[Key]>}`
}[keyof Words & string]

export type Values = Readonly<Record<string, string | number>>

export type Translate<Words> = (key: KeyOf<Words>, values?: Values) => string

/**
 * What a line is to a summary, the least first: a change of distance, something that calls for an answer,
 * a blow's outcome, what it cost, and the end of a fighter or a bout.
 */
export const WEIGHTS = ['step', 'call', 'blow', 'harm', 'fall'] as const
export type Weight = (typeof WEIGHTS)[number]

/** An event in words: one plain sentence with its reason, which opens to the sums and the rules. */
export interface Line {
  /** The heading that this line and those after it stand under, such as a round. */
  readonly heading?: string
  /** The heading is a round of those whom the line is about, and it began earlier, with the wait for their choices. */
  readonly awaited?: boolean
  /** The bout that it ends, such as "Bout 1". */
  readonly ends?: string
  /**
   * Its place in an exchange: a blow, or one pair's round. A line that `strikes` opens one, unless the last has had
   * no blow yet, as in a turn of several attacks. A line with no place, such as a ruling, stands alone.
   */
  readonly exchange?: 'opens' | 'strikes' | 'follows'
  /** A line with none is a detail. */
  readonly weight?: Weight
  /** A short form that says who did what to whom, and needs no other line. Left out, the whole line does that. */
  readonly brief?: string
  /** Whom it is about. The log keeps each sub-fight's lines together by this. */
  readonly about?: readonly FighterId[]
  readonly reason: string
  /** What came of it. Screens stress this part. */
  readonly result?: string
  /** A player's own words, which may be long. The log sets them apart, and a short summary leaves them out. */
  readonly quote?: string
  readonly dice?: readonly { readonly fighter: FighterId; readonly face: number; readonly failed: boolean }[]
  readonly sums?: readonly string[]
  readonly rules?: readonly string[]
  /** A line that the stage already shows, or that a short summary can do without. */
  readonly minor?: boolean
}

export interface Voice<Words> {
  readonly t: Translate<Words>
  nameOf(fighter: FighterId): string
}

/** A voice for whichever system is speaking. It takes any key, so it can stand for each system's own. */
export interface AnyVoice {
  t(key: string, values?: Values): string
  nameOf(fighter: FighterId): string
}

/** Puts a system's events into words, for the screens and the command line alike. */
export interface Teller<Event> {
  readonly english: object
  tell(event: Event, voice: AnyVoice): Line
}

export function diceText(t: (key: 'language') => string, notation: string): string {
  return sayDice(notation, t('language') as Language)
}

/** Points that are left. Nobody has fewer than none, so a wound that went deeper is told by how deep. */
export function pointsText(t: (key: 'belowZero', values: Values) => string, points: number): string {
  return points < 0 ? t('belowZero', { points: -points }) : String(points)
}

export function signed(number: number): string {
  return number < 0 ? `−${-number}` : `+${number}`
}
