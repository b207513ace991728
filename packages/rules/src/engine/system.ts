import type { Draw } from '@holmgang/dice'
import type { Result } from './data/result'
import type { Schema } from './data/validate'
import type { Gauge } from './gauge'
import type { Backdrop, Outfit } from './look'
import type { Decision } from './prompts/decision'
import type { Answer, Question } from './prompts/prompt'
import type { Orders } from './prompts/stand-in'
import type { RosterFormat } from './roster'
import type { FighterId, Named, Outcome, Side, Sight, Status } from './side'
import type { Language, Teller } from './words'

export interface Priced {
  readonly name: string
  readonly price?: number | undefined
}

/** What it takes to try a system's weapons on equal terms. */
export interface Armoury<Sheet, Weapon extends Priced = Priced> {
  /** The system's own. */
  readonly weapons: readonly Weapon[]
  /** Those on a sheet that are fit for a duel, less whatever is their owner's, such as skill. */
  carriedBy(sheet: Sheet): readonly Weapon[]
  /** Always the same plain fighter, with this weapon alone, and as skilled with it as with any other. */
  bearerOf(weapon: Weapon): Sheet
}

/** A weapon, a suit of armour or the like, apart from any sheet. Its name is its own within its kind. */
export interface Gear {
  readonly kind: string
  readonly name: string
}

/** What it takes for a table to keep gear of its own, and for fighters to hand it over. */
export interface GearRules<Sheet = Named, Item extends Gear = Gear> {
  readonly schema: Schema<Item>
  /** What can be taken off a sheet. */
  carriedBy(sheet: Sheet): readonly Item[]
  /** It is refused if the sheet has no room for it. */
  given(sheet: Sheet, item: Item): Result<Sheet>
  taken(sheet: Sheet, item: Gear): Sheet
  /** A duel for the lab: a plain fighter who has it, against one who does not. */
  trialOf(item: Item): readonly [Sheet, Sheet]
}

/** Something that a fighter can use, such as a spell or a potion. */
export interface Usable {
  readonly name: string
  /** Left out if there is no limit. */
  readonly uses?: Gauge | undefined
  /** Whom it can heal between fights. */
  readonly heals?: 'self' | 'anyone' | undefined
}

/** The sheets after a healing, and the points that it gave back. A use is spent even if its roll fails. */
export interface Treatment<Sheet> {
  readonly user: Sheet
  readonly target: Sheet | undefined
  readonly healed: number
  readonly works: boolean
}

export interface Remedies<Sheet = Named> {
  usesOf(sheet: Sheet): readonly Usable[]
  /** With no target, it is used on the user. */
  use(name: string, user: Sheet, target: Sheet | undefined, draw: Draw): Result<Treatment<Sheet>>
}

/** The types that are a system's own. Shared code holds them without looking inside. */
export interface SystemTypes {
  sheet: Named
  settings: unknown
  state: unknown
  event: unknown
  /** An event as some audience is told it. */
  redacted: unknown
  ruling: unknown
  view: unknown
}

export interface Pairing {
  readonly between: readonly [FighterId, FighterId]
  readonly distance?: string | undefined
}

export interface Entrant<Sheet = Named> {
  readonly id: FighterId
  readonly sheet: Sheet
}

export interface Encounter<T extends SystemTypes = SystemTypes> {
  readonly settings: T['settings']
  readonly fighters: readonly Entrant<T['sheet']>[]
  /** Left out, the system pairs the fighters itself. */
  readonly pairs?: readonly Pairing[] | undefined
}

/** A fight that is ready to play. */
export interface Sample<Sheet> {
  readonly fighters: readonly Sheet[]
  readonly reserve?: readonly Sheet[]
}

/** Settings that go well together, such as the terms of a duel. */
export interface Preset<T extends SystemTypes = SystemTypes> {
  readonly settings: Partial<T['settings']>
  /** The sample duel, where the usual one would be uneven on these terms. */
  readonly duel?: Sample<T['sheet']>
}

/** One of those whom a player meets in the gauntlet: a fighter, or a band who fight together. */
export interface GauntletOpponent<Sheet = Named> {
  readonly sheets: readonly Sheet[]
  /** The autopilot that plays their habit. It is not among the system's `styles`, so nobody can pick it. */
  readonly style: string
  readonly backdrop: Backdrop
}

/** What it takes for two to play a match with no GM. */
export interface MatchRules<T extends SystemTypes = SystemTypes> {
  /** By id. They are evenly matched on the usual terms. */
  readonly duellists: Readonly<Record<string, T['sheet']>>
  /** The preset that a match is played on unless another is picked. */
  readonly usualTerms: string
  /** What makes a match of a fight, on any terms. */
  readonly settings: Partial<T['settings']>
  /** A player starts with these, so that a round is one tap. */
  readonly orders: Orders
  /** The styles that the computer is offered in, the weakest first. */
  readonly strengths: readonly string[]
  /** By id, the easiest first. They are met on the usual terms. */
  readonly gauntlet: Readonly<Record<string, GauntletOpponent<T['sheet']>>>
  /** The bouts that each side has won. */
  score(state: T['state']): Readonly<Record<Side, number>>
  /** The ruling by which a fighter gives up the whole match. */
  concession(fighter: FighterId): T['ruling']
}

export type TimeUnit = 'rounds' | 'seconds' | 'posts'

/** A game's rules. They have no clock, no I/O and no randomness: whatever they need, they ask for. */
export interface Rules<T extends SystemTypes = SystemTypes> {
  readonly id: string
  readonly schemas: {
    readonly sheet: Schema<T['sheet']>
    readonly settings: Schema<T['settings']>
    readonly ruling: Schema<T['ruling']>
    /** These two check what an archive brings. */
    readonly state: Schema<T['state']>
    readonly event: Schema<T['event']>
  }
  /** The names of all the fields that they can ask for. */
  readonly fields: readonly string[]

  start(encounter: Encounter<T>): Result<T['state']>
  /** A fighter arrives in the middle of the fight. */
  enter(state: T['state'], entrant: Entrant<T['sheet']>): Result<readonly T['event'][]>
  /** Everything that the fight is waiting for. It is empty once the fight is over. */
  pending(state: T['state']): readonly Decision<T['event']>[]
  /** The GM's word, as events. */
  rule(state: T['state'], ruling: T['ruling']): Result<readonly T['event'][]>
  /**
   * The ruling by which a fighter takes so many points of damage, or with fewer than none is healed. The cause is for
   * a system that keeps harm in words. It gives nothing if there is nothing to heal.
   */
  harm(state: T['state'], fighter: FighterId, points: number, cause: string): T['ruling'] | undefined
  /** The fighter whose own player may make this ruling without asking the GM, if there is one. */
  makerOf(ruling: T['ruling']): FighterId | undefined
  /** Events are facts, so this decides nothing, and a corrected rule never changes an old fight. */
  apply(state: T['state'], event: T['event']): T['state']
  outcome(state: T['state']): Outcome | undefined
  /** The settings now in force, which the GM may have changed since the start. */
  settings(state: T['state']): T['settings']

  /** Everyone who is in the fight. */
  statuses(state: T['state']): Readonly<Record<FighterId, Status>>
  /** The sheet of one who is in the fight, with the GM's changes. */
  sheetOf(state: T['state'], fighter: FighterId): T['sheet']
  /** Those whose time runs with this fighter's, the fighter included. They are paused together. */
  participantsOf(state: T['state'], fighter: FighterId): readonly FighterId[]
  /** Those whom an undo holds with this fighter, if that is more than their sub-fight. They go on together. */
  undoneWith?(state: T['state'], fighter: FighterId): readonly FighterId[]
  /** Those whom a change touched. Two steps can be undone apart only if they touched nobody in common. */
  involved(before: T['state'], after: T['state']): readonly FighterId[]

  /** The sheet as the fighter leaves the fight, wounds and all. */
  afterFight(state: T['state'], fighter: FighterId): T['sheet']
  /** What is left of a fighter on the whole, between fights. A system that keeps harm in words gives nothing. */
  healthOf(sheet: T['sheet']): Gauge | undefined
  /** The same fighter with no wounds, for a copy. */
  unharmed(sheet: T['sheet']): T['sheet']
  afterDays(sheet: T['sheet'], days: number): T['sheet']
}

/** What can be seen of a fight. Whatever these do not list stays private. */
export interface Views<T extends SystemTypes = SystemTypes> {
  view(state: T['state'], sight: Sight): T['view']
  /** What a viewer is told of an event. Of mere bookkeeping, nothing. */
  redact(event: T['event'], sight: Sight): T['redacted'] | undefined
  /** What can be seen of a fighter. Of one whose numbers are not known, it must tell nothing that `view` hides. */
  outfit(sheet: T['sheet'], isKnown: boolean): Outfit
  /** A fighter's state in the terms of a scene file's `expect`. */
  report(state: T['state'], fighter: FighterId): Readonly<Record<string, unknown>>
}

/** What answers in a person's place. */
export interface StandIns<T extends SystemTypes = SystemTypes> {
  /** The fields that a standing order can answer, and with what. */
  readonly orders: Readonly<Record<string, readonly string[]>>
  /** What is played for a fighter whose time runs out. */
  readonly idle: Orders
  /** The autopilot's styles, the usual one first. */
  readonly styles: readonly string[]
  /**
   * The autopilot's answer to a question that is no roll, or nothing if it would wait for others to act first.
   * The state holds no sealed answer, so it can see none.
   */
  pilot(style: string, state: T['state'], question: Question, draw: Draw): Answer | undefined
  /** All that would make a fighter think again. "Press on" stops when it changes. */
  pressOnKey(state: T['state'], fighter: FighterId): string
}

/** For the library, translation, the wire and the lab. No fight's course depends on them. */
export interface Extras<T extends SystemTypes = SystemTypes> {
  readonly roster: RosterFormat<T['sheet']>
  readonly samples: { readonly duel: Sample<T['sheet']>; readonly battle: Sample<T['sheet']> }
  readonly presets?: Readonly<Record<string, Preset<T>>> | undefined
  readonly matches?: MatchRules<T> | undefined
  /** Where its fights are staged, until the GM picks another place. Left out, it is the first of `BACKDROPS`. */
  readonly backdrop?: Backdrop | undefined
  /** One of the system's own fighters, under the name that it has in a language. Left out, names stay. */
  named?(sheet: T['sheet'], language: Language): T['sheet']
  readonly teller: Teller<T['redacted']>
  /** The keys and values that its views and events send most often, which then take a byte or two on the wire. */
  readonly commonWords?: readonly string[] | undefined
  /** How long the fight has lasted, in the game's own kind of time. */
  readonly time: { readonly unit: TimeUnit; elapsed(state: T['state']): number }
  /** What a GM would rule between two beats so that nobody stands idle. It is for fights that have no GM. */
  nudge?(state: T['state']): T['ruling'] | undefined
  /** Where weapons can be told apart from those who carry them, the lab sets them against each other. */
  readonly armoury?: Armoury<T['sheet']> | undefined
  readonly gear?: GearRules<T['sheet']> | undefined
  readonly remedies?: Remedies<T['sheet']> | undefined
}

/** All that shared code knows of a game. */
export interface RuleSystem<T extends SystemTypes = SystemTypes> extends Rules<T>, Views<T>, StandIns<T>, Extras<T> {}
