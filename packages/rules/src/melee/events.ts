import { type Forms, ifKnown, only, redactor, type SeenThrough } from '../engine/public-form'
import type { Fate, FighterId, Status } from '../engine/side'
import type { MeleeSheet } from './melee'
import type { Modifier } from './total'

type About<Type extends string, Facts = unknown> = {
  readonly type: Type
  readonly fighter: FighterId
} & Readonly<Facts>

/** A system's own rules may make a fighter fall. One whose tracks have run out falls without being told to. */
export type Fell = About<'fell', { status: Fate }>

/** What can happen in any melee, whatever its rules. */
export type MeleeEvent =
  | Fell
  | About<'declared', { status: Status }>
  | { readonly type: 'settled'; readonly settings: object }
  | About<'entered' | 'revised', { sheet: MeleeSheet }>
  | About<'adjusted', { track: string; from: number; to: number }>
  | About<'modified', { modifier: Modifier }>
  | About<'unmodified', { index: number }>

const FORMS = {
  fell: only(['fighter', 'status']),
  declared: only(['fighter', 'status']),
  settled: ({ type, settings }) => ({ type, settings }),
  entered: only(['fighter']),
  revised: only(['fighter']),
  adjusted: only(['fighter', 'track'], { from: ifKnown('fighter'), to: ifKnown('fighter') }),
  modified: only(['fighter'], { modifier: ifKnown('fighter') }),
  unmodified: only(['fighter']),
} satisfies Forms<MeleeEvent>

export type MeleeRedacted = SeenThrough<typeof FORMS>
export const redactMelee = redactor<MeleeEvent, MeleeRedacted>(FORMS)

export function isMeleeEvent<Event extends { readonly type: string }>(
  event: Event,
): event is Extract<Event, { readonly type: MeleeEvent['type'] }> {
  return event.type in FORMS
}
