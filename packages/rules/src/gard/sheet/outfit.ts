import { armourAt, type Outfit, type Shape } from '../../engine/look'
import type { Sheet } from './sheet'
import { isNatural, isShield, type Length, type Weapon } from './weapon'

/** How a weapon of each length is drawn when its name says nothing. */
export const USUAL_SHAPES: Readonly<Record<Length, Shape>> = {
  body: 'fists',
  shield: 'knuckles',
  dagger: 'knife',
  sword: 'sword',
  pole: 'axe',
  spear: 'spear',
  ranged: 'bow',
  claw: 'claws',
  bite: 'claws',
  tail: 'claws',
}

function beastOf(weapons: readonly Weapon[], size: Sheet['size'] = 'man'): Outfit['folk'] {
  if (weapons.length === 0 || !weapons.every(({ length }) => isNatural(length))) return undefined
  if (size === 'man') return 'wolf'
  if (size === 'huge') return 'dragon'
  return size === 'giant' && !weapons.some(({ length }) => length === 'tail') ? 'troll' : 'lindworm'
}

export function outfitOf({ look, weapons, armour, size = 'man' }: Sheet, isKnown: boolean): Outfit {
  const inHand = weapons.find((weapon) => !isShield(weapon))
  return {
    look,
    weapon: inHand?.name,
    shape: inHand && USUAL_SHAPES[inHand.length],
    shield: weapons.some(isShield) || undefined,
    armour: isKnown ? armourAt(armour, [1, 4, 8]) : undefined,
    folk: beastOf(weapons, size),
    giant: size !== 'man' || undefined,
  }
}
