import type { Gauge } from '../../engine/gauge'
import type { Battle } from '../battle/battle'
import type { GardEvent } from '../battle/events'
import type { Fighter } from '../battle/fighter'
import { behind, STEPS_TO_THE_EDGE } from '../battle/place'
import { CARDS, type Card } from './choices'

const NO_RETREAT: readonly Card[] = CARDS.filter((card) => card !== 'retreat')

/** G46: the fighter has a drop behind them, and no step left, or no more than `within`. */
export function isAtTheEdge(battle: Battle, fighter: Fighter, within = 0): boolean {
  return (
    behind(battle.settings, fighter.sheet.side) === 'drop' && (groundOf(battle, fighter)?.now ?? Infinity) <= within
  )
}

/** G39: the steps that a fighter has behind them, and began with. On open ground they are not counted. */
export function groundOf({ settings }: Pick<Battle, 'settings'>, fighter: Fighter): Gauge | undefined {
  const usual =
    typeof settings.ground !== 'number' && behind(settings, fighter.sheet.side) ? STEPS_TO_THE_EDGE : settings.ground
  const { ground: full = usual, stepsSpent = 0 } = fighter
  return typeof full === 'number' ? { now: Math.max(0, full - stepsSpent), full } : undefined
}

/** G39: with no step left, Retreat cannot be played. */
export function cardsOn(ground: Gauge | undefined): readonly Card[] {
  return ground?.now === 0 ? NO_RETREAT : CARDS
}

/** G39: an Advance wins a step back. Otherwise a Retreat spends one, from however many opponents it is. */
export function stepsAfter({ now, full }: Gauge, cards: readonly Card[]): number {
  if (cards.includes('advance')) return Math.min(full, now + 1)
  return cards.includes('retreat') ? now - 1 : now
}

export function groundChange(battle: Battle, fighter: Fighter, cards: readonly Card[]): GardEvent[] {
  const ground = groundOf(battle, fighter)
  if (!ground) return []
  const to = stepsAfter(ground, cards)
  return to === ground.now ? [] : [{ type: 'stepped', fighter: fighter.id, from: ground.now, to }]
}
