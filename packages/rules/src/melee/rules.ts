import type * as z from 'zod/mini'
import type { Result } from '../engine/data/result'
import type { Schema } from '../engine/data/validate'
import type { Gauge } from '../engine/gauge'
import type { Decision } from '../engine/prompts/decision'
import type { SettingTable } from '../engine/settings'
import type { FighterId, Named, Sight } from '../engine/side'
import type { Pairing, RuleSystem, Sample } from '../engine/system'
import type { Language } from '../engine/words'
import type { Fell, MeleeEvent, MeleeRedacted } from './events'
import type { Combatant, FighterOf, Melee, MeleeSheet, Tracks } from './melee'
import type { MeleeRuling } from './overrides'
import type { CombatantView, MeleeView } from './view'

/** The fighters that come with a system. */
export interface Stock<Sheet> {
  readonly ready: readonly Sheet[]
  /** The first fighter of the duel is the hero that a newcomer practises with. */
  readonly samples: { readonly duel: Sample<Sheet>; readonly battle: Sample<Sheet> }
  /** The Swedish for the names of those fighters and of their weapons. */
  readonly swedish: Readonly<Record<string, string>>
}

/** Every `name` in a sheet is translated, at any depth. */
export function namer<Sheet extends Named>({ swedish }: Stock<Sheet>) {
  const inSwedish = (key: string, value: unknown) => (key === 'name' && swedish[String(value)]) || value
  return (sheet: Sheet, language: Language): Sheet =>
    language === 'sv' ? JSON.parse(JSON.stringify(sheet), inSwedish) : sheet
}

interface Typed {
  readonly type: string
}

/** A system's own types. Its events, told events and rulings are those beyond what every melee has. */
export interface MeleeTypes {
  sheet: MeleeSheet
  state: Melee
  event: Typed
  redacted: Typed
  ruling: Typed
  view: MeleeView
}

/** The same, with what every melee has. */
export interface WholeTypes<T extends MeleeTypes> {
  sheet: T['sheet']
  settings: T['state']['settings']
  state: T['state']
  event: T['event'] | MeleeEvent
  redacted: T['redacted'] | MeleeRedacted
  ruling: T['ruling'] | MeleeRuling<T['sheet']>
  view: T['view']
}

type Own<Whole, Shared> = Omit<Whole, keyof Shared>
type Union = z.ZodMiniDiscriminatedUnion
type AsTheEngineAsks = 'id' | 'roster' | 'fields' | 'orders' | 'idle' | 'styles' | 'teller' | 'pilot' | 'afterDays'

/** What a system must say for itself. `meleeSystem` adds the rest: the GM's overrides, the veil, and who has won. */
export interface MeleeRules<T extends MeleeTypes = MeleeTypes>
  extends Pick<RuleSystem<WholeTypes<T>>, AsTheEngineAsks | 'time' | 'armoury' | 'outfit' | 'backdrop'> {
  readonly settings: SettingTable
  readonly stock: Stock<T['sheet']>
  /** Those of a fighter and of the state hold only the system's own parts. */
  readonly schemas: {
    readonly sheet: Schema<T['sheet']>
    readonly fighter: z.core.$ZodShape
    readonly state: z.core.$ZodShape
    readonly event: Union
    readonly ruling: Union
  }
  /** The fighters that a state names, beyond each one's `target`. An archive that names a stranger is refused. */
  namedIn(state: T['state']): readonly (FighterId | undefined)[]
  /** What else the rules take for granted of a state, and an archive could break. */
  isSound?(state: T['state']): boolean

  /** The parts of a sheet that hurts are written in. */
  readonly hurts: readonly string[]
  /** In a system that keeps harm in words there are none. */
  readonly tracks?: {
    of(sheet: T['sheet']): Tracks
    with(sheet: T['sheet'], track: string, to: number): T['sheet']
    /** How the fighter is on the whole, if that is not the first track. */
    health?(sheet: T['sheet']): Gauge
    /** The one that takes damage which is aimed at none, if that is not the first. */
    readonly struck?: string
  }
  /** Where there are no tracks, the ruling that harms a fighter, or heals them if the points are fewer than none. */
  harm?(fighter: FighterOf<T['state']>, points: number, cause: string): T['ruling'] | undefined

  /** A fighter's own parts, as they come into the fight. */
  fresh(sheet: T['sheet']): Own<FighterOf<T['state']>, Combatant>
  /** Each pair is known to be a hero and an enemy who are in the fight. */
  start(melee: Melee<FighterOf<T['state']>, T['state']['settings']>, pairs: readonly Pairing[]): Result<T['state']>
  /** Is asked only while the fight goes on, and once everyone whose tracks have run out has fallen. */
  pending(state: T['state']): readonly Decision<T['event'] | Fell>[]
  /** Whether something is in the air that must land, even if one side has already fallen. */
  isUnderway?(state: T['state']): boolean
  /** The fighters that the ruling names as `fighter`, `target` or `pair` are known to be in the fight. */
  rule(state: T['state'], ruling: T['ruling']): Result<readonly (T['event'] | Fell)[]>
  makerOf?(ruling: T['ruling']): FighterId | undefined
  /** Left out, a pause or a request to the GM holds everyone. */
  participantsOf?(state: T['state'], fighter: FighterId): readonly FighterId[]
  /** What would make a fighter think again, beyond their own hurts and which foes stand. */
  pressOnKey?(fighter: FighterOf<T['state']>, state: T['state']): unknown
  apply(state: T['state'], event: T['event']): T['state']

  view(state: T['state'], knows: Sight): Own<T['view'], MeleeView>
  viewFighter(
    fighter: FighterOf<T['state']>,
    state: T['state'],
    knows: Sight,
  ): Own<T['view']['fighters'][string], CombatantView>
  redact(event: T['event'], knows: Sight): T['redacted'] | undefined
  /** Beyond `out` and `dead`. */
  report(fighter: FighterOf<T['state']>, state: T['state']): Readonly<Record<string, unknown>>
}
