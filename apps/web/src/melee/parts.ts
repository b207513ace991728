import type { FightView, OwnPrompt } from '@holmgang/protocol'
import type { FighterId } from '@holmgang/rules'
import type { AnyVoice, Line, SettingTable } from '@holmgang/rules/engine'
import type { CombatantView, MeleeRedacted, MeleeSheet, MeleeView } from '@holmgang/rules/melee'
import type { ComponentType } from 'react'
import type { Cue, NameOf } from '../contract/cue'
import type { Kit } from '../contract/kit'
import type { ChoiceWords, Screen, SystemScreens, TermsProps } from '../contract/screens'
import type { Ways } from '../referee/modifiers'
import type { Rulebooks } from '../rules/rules'
import type { later } from '../words'

export type Facing = CombatantView & { readonly target?: FighterId | undefined }
export type Fight = FightView<MeleeView<Facing>>

export interface MeleeScreenTypes {
  scene: MeleeView<Facing>
  /** The system's own events, as a viewer is sent them. */
  event: { readonly type: string }
  sheet: MeleeSheet
  ruling: unknown
}

/** How a system's fight is acted out. It is fetched with the stage. */
export interface Staging<T extends MeleeScreenTypes = MeleeScreenTypes> {
  kitOf(fighter: FighterOf<T>): Kit
  /** Rolls that were thrown together come as separate events, so it is given the next one too. */
  cuesOf(
    event: T['event'] | MeleeRedacted,
    next: T['event'] | MeleeRedacted | undefined,
    nameOf: NameOf,
  ): readonly Cue[]
  /** How far apart two who fight stand, in stage units, if not at a sword's length. */
  gapOf?(scene: T['scene'], one: FighterId, other: FighterId): number
  /** What lies over the stage beside the cards and dice. It is given the two in front, left first. */
  readonly Overlay?: Screen<T, { front: readonly FighterId[] }>
}

/** The compiler forgets that a fighter taken from `T`'s scene is one of these, so a frame has to say so. */
export type FighterOf<T extends MeleeScreenTypes> = T['scene']['fighters'][FighterId]

export interface SheetFactsProps<Sheet> {
  readonly sheet: Sheet
  /** Left out between fights. */
  readonly modifiers?: NonNullable<CombatantView['known']>['modifiers']
}

type AsForAnySystem =
  | 'loadStock'
  | 'loadTally'
  | 'moment'
  | 'dealsCards'
  | 'rolls'
  | 'Odds'
  | 'GmChoice'
  | 'unfinished'
  | 'SheetEditor'
  | 'SheetSummary'

/** What a system on the melee base brings. `meleeScreens` makes a phone, a board and a spectator's screen of it. */
export interface MeleeParts<T extends MeleeScreenTypes = MeleeScreenTypes>
  extends Pick<SystemScreens<T>, AsForAnySystem> {
  /**
   * Beside the rules' own, the words hold `opening`, `health`, `roll.<field>`, `style.<style>`, `call.<field>` for the first field
   * of each choice, and `orders.<field>.title` and `.<option>`.
   */
  readonly words: Pick<AnyVoice, 't'> & { loadWords(): Promise<unknown>; later: typeof later }
  readonly rulebooks: Rulebooks
  readonly settings: SettingTable
  readonly styles: readonly string[]
  readonly orders: Readonly<Record<string, readonly string[]>>
  /** A player's request stops only their own fighter, as the rules' `participantsOf` has it. */
  readonly standsAlone?: boolean
  /** No choice is one to make again and again, so "press on" is not offered. */
  readonly neverRepeats?: boolean
  tell(event: T['event'] | MeleeRedacted, voice: AnyVoice): Line
  choiceWords(scene: T['scene'], prompt: OwnPrompt): ChoiceWords
  modifierWays?(): Ways

  loadStaging(): Promise<{ staging: Staging<T> }>
  /** A few words beside a name, such as conditions. */
  notesOf(fighter: FighterOf<T>, scene: T['scene']): readonly string[]

  /** The turn order, clock or posts, under the stage. On a phone it is given the phone's fighter. */
  readonly Time: Screen<T, { fighter?: FighterId | undefined }>
  /** A phone's choice, where large buttons will not do. A part marked `data-tall` is given more room. */
  readonly Choice?: Screen<T, { prompt: OwnPrompt }>
  /** What a phone shows while its fighter is asked nothing. */
  readonly Idle?: Screen<T, { fighter: FighterId }>
  readonly SheetFacts: ComponentType<SheetFactsProps<T['sheet']>>
  /** What a player can change on their own sheet during a fight. */
  readonly SheetTools?: Screen<T, { fighter: FighterId }>
  /** The GM's own buttons on the board. */
  readonly Tools?: Screen<T>
  /** What the GM can change of a fighter, beyond tracks, the sheet and modifiers. */
  readonly Overrides?: Screen<T, { fighter: FighterId }>
  /** What the GM decides before a fight, beyond the settings. */
  readonly Terms?: ComponentType<TermsProps<T['sheet']>>
}

export interface PartProps<T extends MeleeScreenTypes> {
  parts: MeleeParts<T> & { readonly Stage: Screen<T, { fighter?: FighterId | undefined }> }
  fight: FightView<T['scene']>
}
