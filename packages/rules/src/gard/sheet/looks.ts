import { type Look, plainLook } from '../../engine/look'

/** How the ready fighters look. A veil hides the armour on a sheet, so an enemy's look names the armour to draw. */
export const LOOKS = {
  wizard: plainLook(['tall', 'rugged', 'fair'], ['long', 'grey'], ['gown', 'blue', 'amber'], {
    beard: 'long',
    headgear: 'hat',
    cloak: 'long',
  }),
  healer: plainLook(['lithe', 'soft', 'brown'], ['braid', 'black'], ['gown', 'olive', 'amber'], { cloak: 'scarf' }),
  ylva: plainLook(['lithe', 'soft', 'fair'], ['braid', 'ginger'], ['tunic', 'amber', 'red'], {
    headgear: 'circlet',
    cloak: 'short',
    armour: 'leather',
    emblem: 'swirl',
    marks: 'none',
  }),
  orm: plainLook(['tall', 'rugged', 'tan'], ['short', 'black'], ['coat', 'teal', 'teal'], {
    beard: 'pointed',
    headgear: 'helm',
    cloak: 'long',
    armour: 'none',
    marks: 'none',
  }),
  ulf: plainLook(['huge', 'rugged', 'fair'], ['none', 'red'], ['bare', 'red', 'brown'], {
    beard: 'wild',
    headgear: 'wolfskin',
    armour: 'none',
    marks: 'tattoo',
  }),
  tove: plainLook(['small', 'soft', 'brown'], ['none', 'black'], ['jerkin', 'purple', 'amber'], {
    headgear: 'hood',
    cloak: 'scarf',
    armour: 'none',
    marks: 'none',
  }),
  signe: plainLook(['stout', 'soft', 'fair'], ['bun', 'grey'], ['coat', 'grey', 'blue'], {
    cloak: 'fur',
    armour: 'mail',
    marks: 'scar',
  }),
  vide: plainLook(['lithe', 'rugged', 'tan'], ['long', 'white'], ['gown', 'olive', 'brown'], {
    beard: 'long',
    headgear: 'hat',
    cloak: 'cape',
    armour: 'none',
    marks: 'none',
  }),
  arve: plainLook(['lithe', 'rugged', 'fair'], ['short', 'blond'], ['tunic', 'amber', 'red'], {
    beard: 'pointed',
    cloak: 'short',
    emblem: 'knot',
  }),
  bjorn: plainLook(['huge', 'rugged', 'fair'], ['long', 'brown'], ['tunic', 'rust', 'brown'], {
    beard: 'wild',
    headgear: 'cap',
    cloak: 'fur',
  }),
  canut: plainLook(['tall', 'rugged', 'brown'], ['short', 'black'], ['coat', 'red', 'amber'], { headgear: 'helm' }),
  dyvel: plainLook(['small', 'soft', 'pale'], ['braid', 'black'], ['jerkin', 'rust', 'white'], { cloak: 'scarf' }),
  erik: plainLook(['tall', 'rugged', 'tan'], ['short', 'red'], ['coat', 'teal', 'teal'], {
    beard: 'pointed',
    headgear: 'helm',
    cloak: 'long',
    armour: 'leather',
  }),
  fredgar: plainLook(['stout', 'rugged', 'fair'], ['none', 'ginger'], ['tunic', 'blue', 'teal'], {
    folk: 'dwarf',
    beard: 'forked',
    headgear: 'cap',
    armour: 'leather',
    emblem: 'sun',
  }),
  gefjun: plainLook(['stout', 'soft', 'dark'], ['bun', 'black'], ['coat', 'grey', 'teal'], {
    headgear: 'circlet',
    cloak: 'fur',
    armour: 'leather',
  }),
  hervar: plainLook(['lithe', 'soft', 'pale'], ['long', 'blond'], ['tunic', 'indigo', 'teal'], {
    cloak: 'short',
    armour: 'leather',
    marks: 'paint',
  }),
  archer: plainLook(['tall', 'soft', 'pale'], ['long', 'blond'], ['coat', 'green', 'white'], {
    folk: 'elf',
    headgear: 'circlet',
    armour: 'none',
  }),
  knight: plainLook(['stout', 'rugged', 'fair'], ['none', 'brown'], ['coat', 'blue', 'white'], {
    headgear: 'greatHelm',
    cloak: 'long',
    armour: 'plate',
    emblem: 'cross',
  }),
  seeress: plainLook(['lithe', 'soft', 'brown'], ['short', 'white'], ['robe', 'indigo', 'amber'], {
    headgear: 'cowl',
    cloak: 'cape',
    armour: 'none',
  }),
} as const satisfies Record<string, Look>
