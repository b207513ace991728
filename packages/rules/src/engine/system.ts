import type { Decision } from './decision'
import type { Result } from './result'
import type { FighterId, Named, Side } from './side'
import type { Schema } from './validate'
import type { Teller } from './words'

/** The types that are a system's own. Shared code holds them without looking inside. */
export interface SystemTypes {
  sheet: Named
  settings: unknown
  state: unknown
  event: unknown
  ruling: unknown
  view: unknown
}

export interface Pairing {
  readonly between: readonly [FighterId, FighterId]
  readonly distance?: string | undefined
}

export interface Encounter<T extends SystemTypes = SystemTypes> {
  readonly settings: T['settings']
  readonly fighters: readonly { readonly id: FighterId; readonly sheet: T['sheet'] }[]
  /** Left out, the system pairs the fighters itself. */
  readonly pairs?: readonly Pairing[] | undefined
}

/** A fight that is over. There is no winner when the last of both sides fell together. */
export interface Outcome {
  readonly winner?: Side
}

/** A game's rules. It has no clock, no I/O and no randomness: whatever it needs, it asks for. */
export interface RuleSystem<T extends SystemTypes = SystemTypes> {
  readonly id: string
  readonly schemas: {
    readonly sheet: Schema<T['sheet']>
    readonly settings: Schema<T['settings']>
    readonly ruling: Schema<T['ruling']>
  }
  /** The names of all the fields that it can ask for. */
  readonly fields: readonly string[]
  /** The fields that a standing order can answer, and with what. */
  readonly orders: Readonly<Record<string, readonly string[]>>
  /** The fighters of a fight that is ready to play. */
  readonly sample: readonly T['sheet'][]
  readonly teller: Teller<T['event']>

  start(encounter: Encounter<T>): Result<T['state']>
  /** Everything that the fight is waiting for. It is empty once the fight is over. */
  pending(state: T['state']): readonly Decision<T['event']>[]
  /** The GM's word, as events. */
  rule(state: T['state'], ruling: T['ruling']): Result<readonly T['event'][]>
  /** Events are facts, so this decides nothing, and a corrected rule never changes an old fight. */
  apply(state: T['state'], event: T['event']): T['state']
  outcome(state: T['state']): Outcome | undefined
  /** The settings now in force, which the GM may have changed since the start. */
  settings(state: T['state']): T['settings']

  view(state: T['state']): T['view']
  /** Whether the table is told of an event. Mere bookkeeping is not sent. */
  isTold(event: T['event']): boolean
  /** A fighter's state in the terms of a scene file's `expect`. */
  report(state: T['state'], fighter: FighterId): Readonly<Record<string, unknown>>

  /** The sheet as the fighter leaves the fight, wounds and all. */
  afterFight(state: T['state'], fighter: FighterId, sheet: T['sheet']): T['sheet']
  afterDays(sheet: T['sheet'], days: number): T['sheet']
}
