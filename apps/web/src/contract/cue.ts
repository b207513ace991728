import { LIMITS, type TableView } from '@holmgang/protocol'
import type { FighterId } from '@holmgang/rules'

/** In the order that a round has them. The bars come after the last blow, and the words when all cues are done. */
export type CueName =
  | 'cards'
  | 'breath'
  | 'flip'
  | 'read'
  | 'step'
  | 'dice'
  | 'chain'
  | 'moment'
  | 'blow'
  | 'bars'
  | 'fall'
  | 'entrance'
  | 'bout'

export type Card = 'retreat' | 'hold' | 'advance'

export type Gesture = 'step' | 'lunge' | 'parry' | 'dodge' | 'stagger' | 'trade' | 'reel'

export interface LaidCard {
  readonly fighter: FighterId
  readonly toward: FighterId
  readonly card: Card
}

export interface DieFace {
  readonly face: number
  readonly sides: number
  /** 0 for a die's first face, and one more for each that it brought. */
  readonly step: number
  readonly goesOn: boolean
}

/** One fighter's roll, as the stage shows it. */
export interface Throw {
  readonly fighter: FighterId
  /** Such as "Ulf attacks". */
  readonly title: string
  readonly faces: readonly DieFace[]
  /** The highest face that succeeds. Like the total, it is left out behind a veil. */
  readonly needs?: number | undefined
  readonly total?: number | undefined
  /** Left out while it is not known. */
  readonly passed?: boolean | undefined
  /** Such as "A hit". */
  readonly verdict?: string | undefined
  /** It was thrown earlier, and only lies there for the other to be set against. */
  readonly isOld?: boolean
}

/** A number that rises over a fighter. `dealt` is damage whose effect is hidden by a veil. */
export interface Change {
  readonly fighter: FighterId
  readonly guard?: number | undefined
  readonly body?: number | undefined
  readonly dealt?: number | undefined
}

export interface Banner {
  readonly text: string
  readonly detail?: string | undefined
  /** `side` takes the colour of the fighter's side. */
  readonly tone: 'side' | 'gold' | 'guard' | 'blood'
  readonly fighter?: FighterId | undefined
  /** It stays, small, until the next dice. */
  readonly stays?: boolean
}

/** A candidate for the fight's best moments. Of each kind, the heaviest is kept. */
export interface Highlight {
  readonly kind: string
  readonly weight: number
  readonly fighter: FighterId
  readonly title: string
  readonly text: string
}

export type Sound =
  'cards' | 'breath' | 'flip' | 'read' | 'step' | 'dice' | 'chain' | 'fanfare' | 'crack' | 'horn' | Impact
export type Impact = 'miss' | 'parry' | 'hit' | 'wound' | 'fall'

/** How far into its cue a blow lands. */
export const LANDS_AT = 0.55

/** One thing that the stage does. Each layer of the stage takes from it what is its own. */
export interface Cue {
  readonly name: CueName
  readonly ms: number
  /** For a blow, the one who strikes comes first. */
  readonly about: readonly FighterId[]
  /** It earns its round more time than the usual. */
  readonly isBig?: boolean
  readonly cards?: readonly LaidCard[]
  readonly reads?: readonly { readonly by: FighterId; readonly on: FighterId }[]
  readonly throws?: readonly Throw[]
  readonly damage?: Throw
  readonly gestures?: Readonly<Record<FighterId, Gesture>>
  /** Whose blow hangs in the air. */
  readonly threat?: FighterId | undefined
  readonly changes?: readonly Change[]
  readonly banner?: Banner
  readonly highlight?: Highlight | undefined
  readonly sound?: Sound | undefined
  /** What every screen may show of the new state from this cue on. */
  shows?(shown: TableView, final: TableView): TableView
}

export interface KeyedCue extends Cue {
  /** Its passage's number, and its own place there. */
  readonly key: string
  /** When it begins, in ms from the start of its show. */
  readonly at: number
}

export function isAbout({ about }: Pick<Cue, 'about'>, fighters: readonly FighterId[]): boolean {
  return about.some((id) => fighters.includes(id))
}

const ORDINARY_MS = 2200

/** Puts a passage's cues one after another, and shortens them all alike if they would take too long. */
export function scheduled(passage: number, cues: readonly Cue[]): KeyedCue[] {
  const most = cues.some(({ isBig }) => isBig) ? LIMITS.showMs : ORDINARY_MS
  const total = cues.reduce((sum, { ms }) => sum + ms, 0)
  let end = 0
  return cues.map((cue, place) => {
    const [at, ms] = [end, total > most ? Math.floor((cue.ms * most) / total) : cue.ms]
    end += ms
    return { ...cue, key: `${passage}.${place}`, at, ms }
  })
}

export type NameOf = (fighter: FighterId) => string

/** The scenes on each side of a passage are known only when it is acted out, and not when it is read from the story. */
export interface Context<Scene = unknown> {
  readonly nameOf: NameOf
  readonly before?: Scene | undefined
  readonly after?: Scene | undefined
}

/** How a rule system's events are acted out. The bars, falls and arrivals are added to its cues, and all are fitted in time. */
export interface Script<Scene = unknown, Event = unknown> {
  cuesOf(events: readonly Event[], context: Context<Scene>): readonly Cue[]
  /** The keys of a fighter's view that the bars are drawn from. */
  readonly bars: readonly string[]
  /** What a fall is called, if not by the fighter's fate. */
  fallIn?(events: readonly Event[]): string | undefined
}
