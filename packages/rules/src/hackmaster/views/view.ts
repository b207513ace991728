import type { FighterId } from '../../engine/side'
import type { CombatantView, MeleeView } from '../../melee/view'
import type { Blow, Combat, Fighter } from '../fight/schemas'
import type { Settings } from '../options'
import { isUnderway, stoppedIn } from '../play/clock'
import { weaponOf } from '../sheet/gear'
import type { Sheet } from '../sheet/sheet'

/** Anyone at the table can see what a fighter holds and does, and when the next blow comes. */
export interface FighterView
  extends CombatantView<Sheet>,
    Pick<Fighter, 'target' | 'nextBlow' | 'countFrom' | 'busy' | 'stopAt' | 'brokenOff'> {
  readonly weapon: string
  readonly reach: number
  readonly shielded: boolean
}

export interface CombatView extends MeleeView<FighterView, Settings> {
  readonly second: number
  readonly blow?: Pick<Blow, 'by' | 'on' | 'next'> | undefined
  /** Those whose blows of this second are still to be rolled. */
  readonly together: readonly FighterId[]
  /** Those for whom the clock stands still. */
  readonly stopped: readonly FighterId[]
}

export function view(combat: Combat) {
  const { second, blow, together } = combat
  return {
    second,
    blow: blow && { by: blow.by, on: blow.on, next: blow.next },
    together,
    stopped: isUnderway(combat) ? [] : stoppedIn(combat).map(({ id }) => id),
  }
}

export function viewFighter(fighter: Fighter, { second, together }: Combat) {
  const { id, status, sheet, target, nextBlow, countFrom, busy, stopAt, brokenOff } = fighter
  const { name: weapon, reach } = weaponOf(fighter)
  const isIn = status === 'standing' || together.includes(id)
  const task = busy && busy.until > second ? { until: busy.until, label: busy.label } : undefined
  const doing = isIn && { nextBlow, countFrom, stopAt, busy: task }
  return { weapon, reach, shielded: !!sheet.shield, target, brokenOff, ...doing }
}
