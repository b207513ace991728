/** G9 */
export const CARDS = ['advance', 'hold', 'retreat'] as const
export type Card = (typeof CARDS)[number]

/** How many rungs outward each card would move the pair. */
export const CARD_STEPS: Readonly<Record<Card, number>> = { advance: -1, hold: 0, retreat: 1 }

/** G25: against several, the rest are Retreats. */
export const MOST_CARDS = { advance: 1, hold: 2 } as const

/** G30: a third man's answer when he names no target. */
export const HOLD_FIRE = 'hold'

/** G17 */
export const ACTIONS = ['attack', 'pass'] as const
export type Action = (typeof ACTIONS)[number]

export const REACTIONS = ['defend', 'counter'] as const
export type Reaction = (typeof REACTIONS)[number]

export const COUNTER_PENALTY = -5
