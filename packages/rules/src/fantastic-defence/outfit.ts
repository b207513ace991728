import { armourAt, type Outfit } from '../engine/look'
import type { Sheet } from './sheet'

export function outfitOf({ look, attacks, armourClass, dexterityBonus }: Sheet, isKnown: boolean): Outfit {
  const worn = armourClass - 10 - dexterityBonus
  return { look, weapon: attacks[0]?.name, armour: isKnown ? armourAt(worn, [2, 5, 8]) : undefined }
}
