import { type FighterId, systemNamed } from '@holmgang/rules'
import type { CurrentFight } from './state'

export type Who = (fighter: FighterId) => boolean

/** Those whose players must wait: in a pause, or in a sub-fight where someone has asked for the GM's word. */
export function pausedIn({ paused, halted, requests, system, fight }: CurrentFight): Who {
  if (paused) return () => true
  const asking = Object.keys(requests).flatMap((id) => systemNamed(system).companyOf(fight.state, id))
  return (fighter) => halted.includes(fighter) || asking.includes(fighter)
}

/** Those for whom nothing is chosen by itself. After an undo it would only happen again. */
export function heldIn(current: CurrentFight): Who {
  const isPaused = pausedIn(current)
  return (fighter) => isPaused(fighter) || current.rewound.includes(fighter)
}
