import { type Look, type Outfit, plainLook } from '../../engine/look'
import type { Sheet } from './sheet'

/** How the ready fighters look. The sheets have no armour, so a look names any that is drawn. */
export const LOOKS = {
  mira: plainLook(['lithe', 'soft', 'brown'], ['braid', 'black'], ['jerkin', 'rust', 'amber'], {
    cloak: 'scarf',
    armour: 'leather',
  }),
  oskar: plainLook(['stout', 'rugged', 'fair'], ['short', 'grey'], ['coat', 'brown', 'amber'], {
    beard: 'wild',
    headgear: 'hat',
    cloak: 'cape',
  }),
  juno: plainLook(['small', 'soft', 'pale'], ['short', 'ginger'], ['rags', 'amber', 'red'], { marks: 'paint' }),
  raider: plainLook(['lithe', 'rugged', 'tan'], ['mohawk', 'red'], ['rags', 'brown', 'grey'], {
    headgear: 'mask',
    armour: 'scrap',
  }),
  scavenger: plainLook(['small', 'rugged', 'pale'], ['none', 'brown'], ['rags', 'olive', 'teal'], {
    headgear: 'hood',
    cloak: 'scarf',
  }),
  warlord: plainLook(['huge', 'rugged', 'fair'], ['none', 'black'], ['bare', 'black', 'teal'], {
    beard: 'forked',
    cloak: 'fur',
    armour: 'scrap',
    marks: 'tattoo',
  }),
  sentry: plainLook(['tall', 'rugged', 'dark'], ['short', 'black'], ['coat', 'grey', 'teal'], {
    headgear: 'mask',
    armour: 'leather',
  }),
  mutant: plainLook(['huge', 'rugged', 'green'], ['tuft', 'black'], ['bare', 'grey', 'grey'], {
    folk: 'halfTroll',
    marks: 'scar',
  }),
} as const satisfies Record<string, Look>

export function outfitOf({ look, weapons }: Sheet): Outfit {
  return { look, weapon: weapons[0]?.name, wasteland: true }
}
