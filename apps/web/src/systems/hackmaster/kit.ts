import type { FighterView } from '@holmgang/rules/hackmaster/view'
import { type Kit, shapeOf } from '../../figures/kit'

/** H2: a weapon is drawn to its reach, as far as the stage has room. */
export function lengthOf(reach = 0): number {
  return 40 + 15 * Math.min(reach, 8)
}

/** A sheet says nothing of looks, so a creature is guessed from its name and its weapon's. */
export function kitOf({ name, weapon, reach, shielded: shield }: FighterView): Kit {
  if (/\b(bite|bett)\b/i.test(weapon)) return { shield: false, build: 'hound' }
  const isBare = /fist|claw|näv|\bklo/i.test(weapon)
  const arm = isBare ? undefined : { shape: shapeOf(weapon) ?? 'blade', length: lengthOf(reach) }
  if (/troll|ogre|giant|\brese\b|jätte/i.test(name)) return { shield, arm, build: 'troll', scale: 1.2 }
  return { shield, arm, scale: /goblin|vätte/i.test(name) ? 0.85 : undefined }
}
