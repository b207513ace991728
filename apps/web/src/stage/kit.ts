export type Shape = 'blade' | 'axe' | 'club' | 'staff' | 'spear' | 'bow'

export interface Arm {
  readonly shape: Shape
  /** From the hand to the tip, in stage units. */
  readonly length: number
}

/** What a figure holds. */
export interface Kit {
  readonly arm?: Arm | undefined
  readonly shield: boolean
  /** Left out for a person. */
  readonly build?: 'troll' | 'hound' | 'worm' | 'dragon' | undefined
  readonly scale?: number | undefined
  /** It is the shield that strikes and parries, not the weapon hand. */
  readonly leadsWithShield?: boolean
}

const SHAPE_WORDS: readonly (readonly [Shape, RegExp])[] = [
  ['blade', /sword|svärd|seax|knife|kniv|dagger|dolk|sab(re|er|el)/i],
  ['bow', /bow|båge|armborst/i],
  ['axe', /axe|yxa|halberd|hillebard/i],
  ['club', /club|klubba|mace|hammer|hammare|cudgel|påk/i],
  ['staff', /staff|stav|stick|käpp/i],
  ['spear', /spear|spjut|pike|pik|lance|lans/i],
]

/** A weapon's name is the user's own, so its shape is a guess from the words in it. */
export function shapeOf(name: string): Shape | undefined {
  return SHAPE_WORDS.find(([, words]) => words.test(name))?.[0]
}

const LONGEST_IN_ONE_HAND = 100

export function isTwoHanded({ arm, shield }: Kit): boolean {
  return !shield && !!arm && arm.length > LONGEST_IN_ONE_HAND
}
