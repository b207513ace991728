import { armourAt, type Look, type Outfit, plainLook } from '../../engine/look'
import type { Sheet } from './sheet'

/** How the ready fighters look. A veil hides the armour on a sheet, so an enemy's look names the armour to draw. */
export const LOOKS = {
  torgeir: plainLook(['stout', 'rugged', 'fair'], ['none', 'ginger'], ['tunic', 'red', 'amber'], {
    folk: 'dwarf',
    beard: 'forked',
    headgear: 'cap',
    emblem: 'sun',
  }),
  gunnhild: plainLook(['stout', 'soft', 'fair'], ['braid', 'blond'], ['coat', 'rust', 'red'], {
    headgear: 'circlet',
    cloak: 'fur',
  }),
  eindride: plainLook(['lithe', 'rugged', 'pale'], ['long', 'brown'], ['tunic', 'amber', 'green'], {
    folk: 'elf',
    cloak: 'short',
    emblem: 'knot',
  }),
  raider: plainLook(['huge', 'rugged', 'tan'], ['long', 'black'], ['tunic', 'teal', 'black'], {
    beard: 'wild',
    headgear: 'helm',
    armour: 'leather',
    emblem: 'raven',
  }),
  guard: { folk: 'goblin', headgear: 'cap', armour: 'leather', emblem: 'waves' },
} as const satisfies Record<string, Look>

export function outfitOf({ look, weapons, shield, armour }: Sheet, isKnown: boolean): Outfit {
  return {
    look,
    weapon: weapons[0]?.name,
    shield: !!shield || undefined,
    armour: isKnown ? armourAt(armour?.reduction ?? 0, [1, 4, 6]) : undefined,
  }
}
