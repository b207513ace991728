import { type Look, type Outfit, plainLook } from '../../engine/look'
import type { Sheet } from './sheet'

/** How the ready fighters look. The sheets have no armour, so a look names any that is drawn. */
export const LOOKS = {
  maren: plainLook(['tall', 'soft', 'fair'], ['braid', 'brown'], ['coat', 'red', 'amber'], {
    cloak: 'long',
    armour: 'mail',
  }),
  joris: plainLook(['small', 'rugged', 'tan'], ['short', 'black'], ['jerkin', 'rust', 'amber'], {
    beard: 'pointed',
    cloak: 'cape',
  }),
  aleid: plainLook(['lithe', 'soft', 'brown'], ['bun', 'black'], ['gown', 'amber', 'brown'], { cloak: 'cape' }),
  sellsword: plainLook(['stout', 'rugged', 'fair'], ['short', 'red'], ['tunic', 'grey', 'teal'], {
    beard: 'wild',
    headgear: 'cap',
    armour: 'leather',
    marks: 'scar',
  }),
  outlaw: plainLook(['lithe', 'rugged', 'tan'], ['long', 'black'], ['coat', 'green', 'black'], {
    beard: 'pointed',
    cloak: 'short',
  }),
  watchman: plainLook(['tall', 'rugged', 'fair'], ['short', 'brown'], ['coat', 'blue', 'grey'], {
    headgear: 'helm',
    cloak: 'long',
    armour: 'mail',
  }),
  cutpurse: plainLook(['small', 'soft', 'pale'], ['none', 'brown'], ['jerkin', 'black', 'teal'], {
    headgear: 'hood',
    cloak: 'scarf',
  }),
  poacher: plainLook(['lithe', 'rugged', 'tan'], ['short', 'brown'], ['jerkin', 'olive', 'brown'], {
    beard: 'pointed',
    headgear: 'hat',
    cloak: 'cape',
  }),
} as const satisfies Record<string, Look>

export function outfitOf({ look, weapon }: Sheet): Outfit {
  return { look, weapon: weapon?.name }
}
