import { type Gauge, inFifths } from '../engine/gauge'
import type { FighterId, Side, Status } from '../engine/side'
import type { Combatant, MeleeSheet, Track, Tracks } from './melee'
import type { Modifier } from './total'

export interface CombatantView<Sheet extends MeleeSheet = MeleeSheet> {
  readonly id: FighterId
  readonly name: string
  readonly side: Side
  readonly status: Status
  /** A veiled fighter's are in fifths. */
  readonly health?: Gauge | undefined
  readonly bars: Readonly<Record<string, Gauge & Partial<Track>>>
  /** Left out for a veiled fighter. */
  readonly known?: { readonly sheet: Sheet; readonly modifiers: readonly Modifier[] } | undefined
}

export interface MeleeView<Fighter extends CombatantView = CombatantView, Settings = object> {
  readonly settings: Settings
  readonly fighters: Readonly<Record<FighterId, Fighter>>
}

export function viewCombatant(
  fighter: Combatant,
  tracks: Tracks,
  health: Gauge | undefined,
  isKnown: boolean,
): CombatantView {
  const { id, sheet, status, modifiers } = fighter
  const shown = (bar: Gauge) => (isKnown ? bar : inFifths(bar))
  return {
    id,
    name: sheet.name,
    side: sheet.side,
    status,
    health: health && shown(health),
    bars: Object.fromEntries(Object.entries(tracks).map(([name, track]) => [name, shown(track)])),
    known: isKnown ? { sheet, modifiers } : undefined,
  }
}
