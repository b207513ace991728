import { armourAt, type Look, type Outfit, plainLook } from '../../engine/look'
import { FIXED_DEFENCE } from './numbers'
import type { Sheet } from './sheet'

/** How the ready fighters look. A veil hides the armour on a sheet, so an enemy's look names the armour to draw. */
export const LOOKS = {
  ragna: plainLook(['tall', 'soft', 'tan'], ['braid', 'red'], ['coat', 'red', 'amber'], {
    headgear: 'circlet',
    cloak: 'long',
  }),
  sindre: plainLook(['lithe', 'rugged', 'pale'], ['long', 'blond'], ['jerkin', 'rust', 'amber'], {
    folk: 'elf',
    cloak: 'scarf',
  }),
  tordis: plainLook(['stout', 'soft', 'fair'], ['braid', 'ginger'], ['tunic', 'amber', 'white'], {
    folk: 'dwarf',
    headgear: 'cap',
    cloak: 'cape',
  }),
  ogre: plainLook(['huge', 'rugged', 'moss'], ['tuft', 'black'], ['bare', 'brown', 'brown'], { folk: 'halfTroll' }),
  robber: plainLook(['lithe', 'rugged', 'tan'], ['short', 'brown'], ['jerkin', 'green', 'brown'], {
    beard: 'pointed',
    headgear: 'hood',
    armour: 'leather',
  }),
  chief: plainLook(['stout', 'rugged', 'fair'], ['long', 'black'], ['coat', 'teal', 'black'], {
    beard: 'wild',
    headgear: 'hat',
    cloak: 'fur',
    armour: 'leather',
    marks: 'scar',
  }),
} as const satisfies Record<string, Look>

export function outfitOf({ look, attacks, armourClass, dexterityBonus }: Sheet, isKnown: boolean): Outfit {
  const worn = armourClass - FIXED_DEFENCE - dexterityBonus
  return { look, weapon: attacks[0]?.name, armour: isKnown ? armourAt(worn, [2, 5, 8]) : undefined }
}
