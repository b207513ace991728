export const FOLK = ['human', 'dwarf', 'elf', 'halfTroll', 'goblin', 'troll'] as const
const BEASTS = ['wolf', 'lindworm', 'dragon'] as const

const DYES = [
  'red',
  'rust',
  'amber',
  'olive',
  'green',
  'teal',
  'blue',
  'indigo',
  'purple',
  'brown',
  'grey',
  'black',
  'white',
] as const

/** The parts of a figure, and what each can be. No rule reads them. */
export const LOOK_PARTS = {
  folk: [...FOLK, ...BEASTS],
  build: ['small', 'lithe', 'tall', 'stout', 'huge'],
  face: ['soft', 'rugged'],
  skin: ['pale', 'fair', 'tan', 'brown', 'dark', 'green', 'moss', 'grey'],
  marks: ['none', 'scar', 'paint', 'tattoo'],
  hair: ['none', 'short', 'long', 'braid', 'bun', 'mohawk', 'tuft'],
  hairColour: ['black', 'brown', 'red', 'ginger', 'blond', 'grey', 'white'],
  beard: ['none', 'pointed', 'wild', 'long', 'forked'],
  headgear: ['none', 'circlet', 'helm', 'cap', 'greatHelm', 'wolfskin', 'hood', 'cowl', 'hat', 'mask'],
  clothing: ['tunic', 'coat', 'jerkin', 'gown', 'robe', 'rags', 'bare'],
  armour: ['none', 'leather', 'mail', 'plate', 'scrap'],
  cloak: ['none', 'cape', 'short', 'long', 'fur', 'scarf'],
  colour: DYES,
  trim: DYES,
  emblem: ['swirl', 'knot', 'sun', 'waves', 'cross', 'raven'],
} as const

export const SHAPES = [
  'fists',
  'knuckles',
  'claws',
  'knife',
  'sword',
  'sabre',
  'rapier',
  'greatsword',
  'axe',
  'halberd',
  'hammer',
  'mace',
  'flail',
  'club',
  'pipe',
  'spade',
  'staff',
  'spear',
  'bow',
  'crossbow',
  'gun',
  'sling',
  'thrownKnife',
  'thrownAxe',
  'javelin',
  'fire',
  'frost',
] as const
export type Shape = (typeof SHAPES)[number]

export type LookPart = keyof typeof LOOK_PARTS
export type WholeLook = { readonly [Part in LookPart]: (typeof LOOK_PARTS)[Part][number] }

/** What has been chosen of a fighter's look. The rest follows from the sheet. All of it is public. */
export type Look = { readonly [Part in LookPart]?: WholeLook[Part] | undefined } & {
  /** How the weapons of these names are drawn. */
  readonly shapes?: readonly { readonly name: string; readonly shape: Shape }[] | undefined
}

/** All that it takes to draw a fighter, and no more than anyone at the table may see. */
export interface Outfit {
  readonly look?: Look | undefined
  /** The name of the weapon that is in hand as a fight begins. */
  readonly weapon?: string | undefined
  /** How that weapon is drawn if its name says nothing. */
  readonly shape?: Shape | undefined
  readonly shield?: boolean | undefined
  /** What the sheet's numbers amount to. It is left out for a veiled fighter. */
  readonly armour?: WholeLook['armour'] | undefined
  /** Where the rules tell beasts from people. */
  readonly folk?: WholeLook['folk'] | undefined
  readonly giant?: boolean | undefined
  /** Dressed for after the end of the world. */
  readonly wasteland?: boolean | undefined
}

/** The armour that a system's number amounts to, given the least that counts as each kind. */
export function armourAt(value: number, [leather, mail, plate]: readonly [number, number, number]): Outfit['armour'] {
  if (value >= plate) return 'plate'
  if (value >= mail) return 'mail'
  return value >= leather ? 'leather' : 'none'
}

/** A look that has no beard, headgear or cloak but those that it names. Left out, they would follow from the sheet. */
export function plainLook(
  [build, face, skin]: [Look['build'], Look['face'], Look['skin']],
  [hair, hairColour]: [Look['hair'], Look['hairColour']],
  [clothing, colour, trim]: [Look['clothing'], Look['colour'], Look['trim']],
  more?: Look,
): Look {
  const bare = { beard: 'none', headgear: 'none', cloak: 'none' } as const
  return { ...bare, build, face, skin, hair, hairColour, clothing, colour, trim, ...more }
}

/** For the second of two who would look the same. */
export function twinOf(look: Look = {}): Look {
  const isDark = look.hairColour === 'black'
  return { ...look, colour: 'black', trim: 'white', hairColour: isDark ? 'blond' : 'black', emblem: 'raven' }
}

export const BACKDROPS = ['islet', 'ford', 'forest', 'hall', 'wasteland'] as const
export type Backdrop = (typeof BACKDROPS)[number]
