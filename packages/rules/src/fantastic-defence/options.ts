import type { SettingsOf } from '../engine/settings'

export const SETTINGS = {
  confirm: { options: ['total', 'twenty'], rule: 'F6', source: 'ruling' },
  fantastic: { options: ['heroes', 'everyone'], rule: 'F6', source: 'ruling' },
} as const

export type Settings = SettingsOf<typeof SETTINGS>

/** F2 */
export const ACTIONS = ['attack', 'full-attack', 'other'] as const
export type Action = (typeof ACTIONS)[number]

/** F7 */
export const BENEFITS = ['counter', 'initiative', 'stagger', 'intimidate', 'diplomacy', 'expose'] as const
export type Benefit = (typeof BENEFITS)[number]

/** What a benefit can leave on the attacker. Each runs out by itself. One who is `opened` is `exposed` next round. */
export const CONDITIONS = ['staggered', 'shaken', 'opened', 'exposed'] as const
export type Condition = (typeof CONDITIONS)[number]

export const DAMAGE_KINDS = ['half', 'full', 'critical'] as const

export const STYLES = ['steady', 'cunning', 'random'] as const

export const ORDERS = { action: ['attack', 'full-attack'], defence: ['rolled'], confirm: ['rolled'] } as const

export const RANGES = {
  hitPoints: [1, 9999],
  wounds: [0, 10_009],
  armourClass: [-20, 200],
  bonus: [-50, 200],
  initiative: [-100, 300],
  threat: [2, 20],
  multiplier: [1, 6],
  level: [0, 200],
} as const

export const MOST_ATTACKS = 12

export function isWithin(range: keyof typeof RANGES, value: number): boolean {
  const [least, most] = RANGES[range]
  return value >= least && value <= most
}
