import type { Command, FightView } from '@holmgang/protocol'
import type { FighterId, Named, Side } from '@holmgang/rules'
import type { Line } from '@holmgang/rules/engine/words'
import type { ComponentType } from 'react'

export interface ScreenTypes {
  scene: unknown
  event: unknown
  sheet: Named
}

export type Terms = Pick<Extract<Command, { type: 'startFight' }>, 'settings' | 'pairs'>

export interface SheetEditorProps<Sheet> {
  /** Left out for a new fighter. */
  readonly sheet?: Sheet | undefined
  readonly side: Side
  onSave(sheet: Sheet): void
}

export interface TermsProps {
  readonly fighters: readonly (Named & { readonly id: FighterId })[]
  onStart(terms: Terms): void
}

/** What a rule system brings to the screens. Shared code knows a system through this alone. */
export interface SystemScreens<T extends ScreenTypes = ScreenTypes> {
  loadWords(): Promise<void>
  tell(event: T['event'], nameOf: (fighter: FighterId) => string): Line
  /** Where the fight stands in its own kind of time, such as "Round 4". */
  moment(scene: T['scene'], fighter?: FighterId): string

  /** The fighter is the one that this phone plays just now, if it has one in the fight. */
  readonly Phone: ComponentType<{ fight: FightView<T['scene']>; fighter: FighterId | undefined }>
  readonly Watch: ComponentType<{ fight: FightView<T['scene']> }>
  readonly Board: ComponentType<{ fight: FightView<T['scene']> }>
  /** The rules with these ids, or all of them. */
  readonly Rules: ComponentType<{ only?: readonly string[] }>
  /** The settings of the fight on the table, for the GM to change. */
  readonly Settings: ComponentType<{ fight: FightView<T['scene']> }>
  /** What the GM decides before a fight, and the button that starts it. */
  readonly Terms: ComponentType<TermsProps>
  readonly SheetEditor: ComponentType<SheetEditorProps<T['sheet']>>
  readonly SheetSummary: ComponentType<{ sheet: T['sheet'] }>
}
