import { asking, type Decision } from '../engine/prompts/decision'
import { standing } from '../melee/melee'
import type { Part } from './choices'
import type { FrayEvent } from './events'
import type { Fighter, Fray } from './state'
import { askTrial, toEndure } from './trial'

const TENDER: readonly Part[] = ['head', 'stomach']

/** V13: under `automatic`, any damage to the head or the stomach. Stuns do not add up, so the stunned do not roll. */
export function mayStun({ settings }: Fray, victim: Fighter, part: Part, points: number): boolean {
  return settings.stun === 'automatic' && TENDER.includes(part) && points > 0 && !victim.stun
}

/** V13: the victim rolls Toughness. */
export function rollToughness(fray: Fray): Decision<FrayEvent> | undefined {
  const victim = standing(fray).find(({ stun }) => stun === 'threatened')
  if (!victim) return undefined
  return asking(`stun ${fray.rolls}`, [askTrial(toEndure(victim), 'toughness')], ([trial]) => [
    { type: 'endured', trial },
  ])
}
