import type { FighterId, Sight } from '../../engine/side'
import { type SeenTotal, seen, sumOf } from '../../melee/total'
import type { CombatantView, MeleeView } from '../../melee/view'
import type { Blow, Combat, Fighter } from '../fight/schemas'
import { CONDITIONS, type Condition, type Settings } from '../options'
import { checkTerms, isFlatFooted } from '../play/blow'
import { isDisabled, isDying, nextUp, turnOrder } from '../play/turn'
import { hitPointsLeft } from '../sheet/numbers'
import type { Attack, Sheet } from '../sheet/sheet'

/** All that can be seen to ail a fighter. */
export type Ailment = Condition | 'flatFooted' | 'disabled' | 'dying' | 'stable'

export interface FighterView extends CombatantView<Sheet> {
  /** The count in the turn order, which the whole table hears. */
  readonly initiative?: number | undefined
  readonly weapon?: string | undefined
  readonly target?: FighterId | undefined
  readonly ailments: readonly Ailment[]
  /** What conditions and the GM add to attacks and to checks just now. It is left out for a veiled fighter. */
  readonly adds?: { readonly attack: number; readonly check: number } | undefined
}

export interface BlowView extends Pick<Blow, 'by' | 'on' | 'next'> {
  readonly attack?: SeenTotal | undefined
}

export interface CombatView extends MeleeView<FighterView, Settings> {
  readonly round: number
  readonly order: readonly FighterId[]
  /** Whose turn it is. */
  readonly up?: FighterId | undefined
  readonly blow?: BlowView | undefined
  readonly opening?: Combat['opening']
  /** What is left of a full attack, between its blows. It is left out for a veiled fighter. */
  readonly attacksLeft?: readonly Attack[] | undefined
}

export function view(combat: Combat, knows: Sight) {
  const { round, turn, blow, opening } = combat
  return {
    round,
    order: turnOrder(combat).map(({ id }) => id),
    up: turn?.fighter ?? nextUp(combat)?.id,
    blow: blow && {
      by: blow.by,
      on: blow.on,
      next: blow.next,
      attack: 'attack' in blow ? seen(blow.attack, knows) : undefined,
    },
    opening: opening && { defender: opening.defender, attacker: opening.attacker, benefit: opening.benefit },
    attacksLeft: turn && !blow && knows(turn.fighter) ? turn.attacks : undefined,
  }
}

export function viewFighter(fighter: Fighter, _: Combat, knows: Sight) {
  const { id, rank, sheet, target } = fighter
  const adds = knows(id)
    ? { attack: sumOf(checkTerms(fighter, 'attack')), check: sumOf(checkTerms(fighter)) }
    : undefined
  return { initiative: rank?.[0], weapon: sheet.attacks[0]?.name, target, ailments: ailmentsOf(fighter), adds }
}

export function ailmentsOf(fighter: Fighter): Ailment[] {
  const { status, conditions, sheet } = fighter
  if (status === 'out' && hitPointsLeft(sheet) < 0) return [isDying(fighter) ? 'dying' : 'stable']
  if (status !== 'standing') return []
  return [
    ...(isDisabled(fighter) ? (['disabled'] as const) : []),
    ...(isFlatFooted(fighter) ? (['flatFooted'] as const) : []),
    ...CONDITIONS.filter((condition) => conditions[condition]),
  ]
}
