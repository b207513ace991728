import type { FightView, Lineup, OwnPrompt } from '@holmgang/protocol'
import type { Entrant, FighterId, Named, Side } from '@holmgang/rules'
import type { Backdrop, ChoiceField, Line } from '@holmgang/rules/engine'
import type { ComponentType, ReactNode } from 'react'
import { createContext, use } from 'react'
import type { NameOf, Script } from './cue'
import type { Wearer } from './kit'
import type { Stock } from './stock'
import type { Tally } from './tally'

export interface ScreenTypes {
  scene: unknown
  event: unknown
  sheet: Named
  ruling: unknown
}

export type Terms = Pick<Lineup, 'settings' | 'pairs'>

export interface SheetEditorProps<Sheet> {
  /** Left out for a new fighter. */
  readonly sheet?: Sheet | undefined
  readonly side: Side
  /** In a fight, hurts are changed where they stand, and not on the sheet. */
  readonly inFight?: boolean
  onSave(sheet: Sheet): void
}

export interface TermsProps<Sheet> {
  readonly fighters: readonly Entrant<Sheet>[]
  readonly terms: Terms
  onChange(terms: Terms): void
}

export type Screen<T extends ScreenTypes, Props = unknown> = ComponentType<{ fight: FightView<T['scene']> } & Props>

/** How the choices of one prompt are shown. */
export interface ChoiceWords {
  label(field: ChoiceField): string
  title(field: ChoiceField, option: string): string
  /** What an option leads to. `riding` gives what is picked in another field of the prompt, by its name. */
  hint?(field: ChoiceField, option: string, riding: (name: string) => string | undefined): string
  icon?(field: ChoiceField, option: string): ReactNode
  /** The options to show, if not all of them in the rules' order. */
  order?(field: ChoiceField): readonly string[]
  /** The GM is offered "same again". */
  readonly repeats?: boolean
}

export interface OddsProps {
  readonly prompt: OwnPrompt
  /** The option, with whatever rides along with it. */
  readonly answer: Readonly<Record<string, string>>
  /** How much room there is: lines of words, one short line, or a figure or two inside a button. */
  readonly room: 'lines' | 'line' | 'key'
}

/** A field that a standing order can answer. */
export interface OrderWords {
  readonly field: string
  readonly title: string
  readonly options: Readonly<Record<string, string>>
}

/** Something to pick, with a line on what it means. */
export interface Described {
  readonly id: string
  readonly title: string
  readonly about: string
}

/** The title is the duellist's name, and `about` says how they fight. */
export interface DuellistCard extends Described {
  readonly arms: string
  readonly colour: string
  readonly wearer: Wearer
  /** The few numbers that tell them from the others. */
  readonly facts: ReactNode
}

/** One of the gauntlet's. `about` hints at the habit. */
export interface OpponentCard extends Described {
  /** Said plainly, with how to punish it. */
  readonly habit: string
  readonly wearers: readonly Wearer[]
  readonly backdrop: Backdrop
}

/** What the screens of a match need of a system that has duellists. */
export interface MatchScreens<T extends ScreenTypes = ScreenTypes> {
  readonly duellists: readonly DuellistCard[]
  readonly terms: readonly Described[]
  readonly usualTerms: string
  readonly strengths: readonly Described[]
  /** In the order that they are met. */
  readonly gauntlet: readonly OpponentCard[]
  /** The bouts that each side has won. */
  score(scene: T['scene']): Readonly<Record<Side, number>>
  /** How a match that is over came to its end, such as "First blood in bout 3". */
  ending(scene: T['scene']): string
  /** The two as they stand at the end, with one side to the left. */
  readonly Tableau: Screen<T, { left: Side | undefined }>
}

export interface ReviewProps<Scene, Event> {
  /** What each step of a finished fight was seen to do, and how things stood after it. The first has no events. */
  readonly steps: readonly { readonly events: readonly Event[]; readonly scene: Scene }[]
  /** The viewer's own fighter, whose choices are gone through first. */
  readonly own?: FighterId | undefined
  /** Plays on against the computer from a state of the fight. */
  onRetry(position: unknown, fighter: FighterId): void
}

export interface Coach<T extends ScreenTypes> {
  covers(scene: T['scene']): boolean
  readonly Review: ComponentType<ReviewProps<T['scene'], T['event']>>
  /** Who is likely to win, for those who only watch. */
  readonly Chance: Screen<T>
}

/** What a rule system brings to the screens. Shared code knows a system through this alone. */
export interface SystemScreens<T extends ScreenTypes = ScreenTypes> {
  loadWords(): Promise<unknown>
  loadStock(): Promise<Stock>
  loadScript(): Promise<Script<T['scene'], T['event']>>
  loadMatches?(): Promise<MatchScreens<T>>
  /** Is asked once the words are in. */
  loadTally(): Promise<Tally<T['scene'], T['event']>>
  tell(event: T['event'], nameOf: NameOf): Line
  /** A ruling that a player proposes, as what they would do, such as "take on Erik". */
  wish?(ruling: T['ruling'], nameOf: NameOf): string | undefined
  /** Where the fight stands in its own kind of time, such as "Round 4". */
  moment(scene: T['scene'], fighter?: FighterId): string
  /** In a match, the bout that `moment` is in, such as "Bout 2". */
  bout?(scene: T['scene']): string | undefined
  /** What a roll is for, by its field's name. */
  rollTitle(field: string): string
  /** A weapon or an ability as it is shown. A system's own may keep their English names on a sheet. */
  gearTitle(name: string): string
  /** Whether a roll must be under or over what it needs. */
  readonly rolls: 'under' | 'over'
  choiceWords(scene: T['scene'], prompt: OwnPrompt): ChoiceWords
  /** What an option is likely to bring, shown inside its button. */
  readonly Odds?: ComponentType<OddsProps> | undefined
  orders(): readonly OrderWords[]
  /** Its phone can show a hand of cards. */
  readonly dealsCards?: boolean | undefined
  /** Its stock has `loadGear`. The GM's menu must know without fetching that. */
  readonly hasArmoury?: boolean
  /** Its phone gives a lesson in a practice duel. */
  readonly teaches?: boolean
  readonly coach?: Coach<T> | undefined
  /** The autopilot's styles, with their titles. */
  styles(): Readonly<Record<string, string>>

  /** The fighter is the one that this phone plays just now, if it has one. */
  readonly Phone: Screen<T, { fighter: FighterId | undefined }>
  /** A player's own sheet, as it stands in the fight. */
  readonly Sheet: Screen<T, { fighter: FighterId }>
  readonly Watch: Screen<T>
  readonly Board: Screen<T>
  /** A choice that the GM makes in place, where a row of buttons will not do. */
  readonly GmChoice?: Screen<T, { prompt: OwnPrompt; hasKeys: boolean }> | undefined
  /** What the GM can change of one fighter, beyond what every system has. */
  readonly Overrides: Screen<T, { fighter: FighterId }>
  /** People's work that would be lost if the fight were ended or played again now. */
  readonly unfinished?: { isIn(scene: T['scene']): boolean; readonly List: Screen<T> } | undefined
  /** The settings of the fight on the table, for the GM to change. */
  readonly Settings: Screen<T>
  /** The rules with these ids, or all of them. */
  readonly Rules: ComponentType<{ only?: readonly string[] }>
  /** What the GM decides before a fight. */
  readonly Terms: ComponentType<TermsProps<T['sheet']>>
  readonly SheetEditor: ComponentType<SheetEditorProps<T['sheet']>>
  /** A sheet to be read, between fights. */
  readonly SheetFacts: ComponentType<{ sheet: T['sheet'] }>
  readonly SheetSummary: ComponentType<{ sheet: T['sheet'] }>
}

export const CurrentSystem = createContext<SystemScreens | undefined>(undefined)

/** The screens of the system that is being played. */
export function useScreens(): SystemScreens {
  const screens = use(CurrentSystem)
  if (!screens) throw new Error('This screen belongs inside <InSystem>')
  return screens
}
