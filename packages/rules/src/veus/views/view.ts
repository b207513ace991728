import { type Form, only } from '../../engine/public-form'
import type { FighterId, Sight } from '../../engine/side'
import { targetOf } from '../../melee/melee'
import type { CombatantView, MeleeView } from '../../melee/view'
import { distanceFor, type Pair, pairsIn } from '../fight/pairs'
import type { Blow, Fighter, Fray } from '../fight/schemas'
import { type Card, PARTS, type Settings } from '../options'
import { nextUp, turnOrder } from '../play/turn'
import { pointsOf } from '../sheet/body'
import type { Sheet } from '../sheet/sheet'
import { inHand } from '../sheet/weapon'

export interface FighterView extends CombatantView<Sheet> {
  /** Left out for a veiled fighter, of whom only the place in the order is seen. */
  readonly initiative?: number | undefined
  readonly weapon: string
  readonly target?: FighterId | undefined
  readonly stunned: boolean
  /** This round's, once it has been turned over. */
  readonly card?: Card | undefined
}

export interface FrayView extends MeleeView<FighterView, Settings>, Pick<Fray, 'round' | 'distances' | 'blow'> {
  readonly order: readonly FighterId[]
  /** Whose turn it is. */
  readonly up?: FighterId | undefined
  readonly pairs: readonly Pair[]
}

const seenBlow: Form<Blow> = only(['by', 'on', 'kind', 'next', 'aim', 'against'])

export function view(fray: Fray, knows: Sight) {
  const { round, distances } = fray
  const blow = fray.blow && seenBlow(fray.blow, knows)
  const order = turnOrder(fray).map(({ id }) => id)
  return { round, distances, blow, order, up: blow?.by ?? nextUp(fray)?.id, pairs: pairsIn(fray) }
}

export function viewFighter(fighter: Fighter, fray: Fray, knows: Sight) {
  const { id, status, rank, stun, card } = fighter
  return {
    initiative: knows(id) ? rank?.[0] : undefined,
    weapon: inHand(fighter).name,
    target: status === 'standing' ? (targetOf(fray, fighter) ?? fighter.target) : fighter.target,
    stunned: status === 'standing' && stun === 'stunned',
    card,
  }
}

export function report(fighter: Fighter, fray: Fray) {
  const { sheet, stun, rank } = fighter
  const distance = distanceFor(fighter, fray)
  return {
    body: Object.fromEntries(PARTS.map((part) => [part, pointsOf(sheet, part).now])),
    stunned: stun === 'stunned',
    weapon: inHand(fighter).name,
    ...(distance && { distance }),
    ...(rank && { initiative: rank[0] }),
  }
}
