import { armourAt, type Look, type Outfit, plainLook } from '../../engine/look'
import type { Sheet } from './sheet'

/** The ready fighters'. An enemy's names the armour, which a veil would otherwise hide. */
export const LOOKS = {
  ragna: plainLook({
    build: 'tall',
    face: 'soft',
    skin: 'tan',
    hair: 'braid',
    hairColour: 'red',
    headgear: 'circlet',
    clothing: 'coat',
    cloak: 'long',
    colour: 'red',
    trim: 'amber',
  }),
  sindre: plainLook({
    folk: 'elf',
    build: 'lithe',
    face: 'rugged',
    skin: 'pale',
    hair: 'long',
    hairColour: 'blond',
    clothing: 'jerkin',
    cloak: 'scarf',
    colour: 'rust',
    trim: 'amber',
  }),
  tordis: plainLook({
    folk: 'dwarf',
    build: 'stout',
    face: 'soft',
    skin: 'fair',
    hair: 'braid',
    hairColour: 'ginger',
    headgear: 'cap',
    clothing: 'tunic',
    cloak: 'cape',
    colour: 'amber',
    trim: 'white',
  }),
  ogre: plainLook({
    folk: 'halfTroll',
    build: 'huge',
    face: 'rugged',
    skin: 'moss',
    hair: 'tuft',
    hairColour: 'black',
    clothing: 'bare',
    colour: 'brown',
    trim: 'brown',
  }),
  robber: plainLook({
    build: 'lithe',
    face: 'rugged',
    skin: 'tan',
    hair: 'short',
    hairColour: 'brown',
    beard: 'pointed',
    headgear: 'hood',
    clothing: 'jerkin',
    colour: 'green',
    trim: 'brown',
    armour: 'leather',
  }),
  chief: plainLook({
    build: 'stout',
    face: 'rugged',
    skin: 'fair',
    hair: 'long',
    hairColour: 'black',
    beard: 'wild',
    headgear: 'hat',
    clothing: 'coat',
    cloak: 'fur',
    colour: 'teal',
    trim: 'black',
    armour: 'leather',
    marks: 'scar',
  }),
} as const satisfies Record<string, Look>

export function outfitOf({ look, attacks, armourClass, dexterityBonus }: Sheet, isKnown: boolean): Outfit {
  const worn = armourClass - 10 - dexterityBonus
  return { look, weapon: attacks[0]?.name, armour: isKnown ? armourAt(worn, [2, 5, 8]) : undefined }
}
