import { armourAt, type Outfit } from '../engine/look'
import type { Sheet } from './sheet'

export function outfitOf({ look, weapons, shield, armour }: Sheet, isKnown: boolean): Outfit {
  return {
    look,
    weapon: weapons[0]?.name,
    shield: !!shield || undefined,
    armour: isKnown ? armourAt(armour?.reduction ?? 0, [1, 4, 6]) : undefined,
  }
}
