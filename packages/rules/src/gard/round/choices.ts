/** G9 */
export const CARDS = ['advance', 'hold', 'retreat'] as const
export type Card = (typeof CARDS)[number]

/** How many rungs outward each card would move the pair. */
export const CARD_STEPS: Readonly<Record<Card, number>> = { advance: -1, hold: 0, retreat: 1 }

/** G25: against several, the rest are Retreats. */
export const MOST_CARDS = { advance: 1, hold: 2 } as const

/** G40: the card that each one reads. */
export const READS: Readonly<Record<Card, Card>> = { advance: 'hold', hold: 'retreat', retreat: 'advance' }

/** G40: the card that each one is read by. */
export const READ_BY: Readonly<Record<Card, Card>> = { advance: 'retreat', hold: 'advance', retreat: 'hold' }

/** G40: in Guard. */
export const READ_COST = 5

/** G40: which of two cards reads the other, if they differ. */
export function readerOf([first, second]: readonly [Card, Card]): 0 | 1 | undefined {
  if (first === second) return undefined
  return READS[first] === second ? 0 : 1
}

/** G30: a third man's answer when he names no target. */
export const HOLD_FIRE = 'hold'

/** G17 */
export const ACTIONS = ['attack', 'pass'] as const
export type Action = (typeof ACTIONS)[number]

export const REACTIONS = ['defend', 'counter'] as const
export type Reaction = (typeof REACTIONS)[number]

export const COUNTER_PENALTY = -5

/** G43: the answer of one who uses no ability. */
export const NO_ABILITY = 'none'
const WHOEVER_IT_REACHES = 'all'

/** G43: such as `Healing potion@f2`, or `Fireball@all` for one that is not aimed at a single fighter. */
export function optionFor(ability: string, on = WHOEVER_IT_REACHES): string {
  return `${ability}@${on}`
}

export function partsOf(option: string): { ability: string; on: string | undefined } {
  const at = option.lastIndexOf('@')
  const on = option.slice(at + 1)
  return { ability: option.slice(0, at), on: on === WHOEVER_IT_REACHES ? undefined : on }
}

/** G49 */
export const NERVES = ['flee', 'yield', 'stand'] as const
export type Nerve = (typeof NERVES)[number]
