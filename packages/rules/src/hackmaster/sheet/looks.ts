import { armourAt, type Look, type Outfit, plainLook } from '../../engine/look'
import type { Sheet } from './sheet'

/** The ready fighters'. An enemy's names the armour, which a veil would otherwise hide. */
export const LOOKS = {
  torgeir: plainLook({
    folk: 'dwarf',
    build: 'stout',
    face: 'rugged',
    skin: 'fair',
    hair: 'none',
    hairColour: 'ginger',
    beard: 'forked',
    headgear: 'cap',
    clothing: 'tunic',
    colour: 'red',
    trim: 'amber',
    emblem: 'sun',
  }),
  gunnhild: plainLook({
    build: 'stout',
    face: 'soft',
    skin: 'fair',
    hair: 'braid',
    hairColour: 'blond',
    headgear: 'circlet',
    clothing: 'coat',
    cloak: 'fur',
    colour: 'rust',
    trim: 'red',
  }),
  eindride: plainLook({
    folk: 'elf',
    build: 'lithe',
    face: 'rugged',
    skin: 'pale',
    hair: 'long',
    hairColour: 'brown',
    clothing: 'tunic',
    cloak: 'short',
    colour: 'amber',
    trim: 'green',
    emblem: 'knot',
  }),
  raider: plainLook({
    build: 'huge',
    face: 'rugged',
    skin: 'tan',
    hair: 'long',
    hairColour: 'black',
    beard: 'wild',
    headgear: 'helm',
    clothing: 'tunic',
    colour: 'teal',
    trim: 'black',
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
