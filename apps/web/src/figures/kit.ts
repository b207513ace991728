export type Shape = 'blade' | 'axe' | 'club' | 'staff' | 'spear' | 'spade' | 'bow'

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
  ['spade', /spade|shovel|skyffel/i],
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

const USUAL_LENGTHS: Readonly<Record<Shape, number>> = {
  blade: 84,
  axe: 72,
  club: 70,
  staff: 130,
  spear: 150,
  spade: 120,
  bow: 34,
}
const SHORT_WORDS = /seax|knife|kniv|dagger|dolk/i
const LONG_WORDS = /great|two-handed|tvåhand|halberd|hillebard/i

/** For rules that give a weapon no length. One whose name says nothing is drawn as a sword. */
export function armNamed(name: string): Arm {
  const shape = shapeOf(name) ?? 'blade'
  return { shape, length: SHORT_WORDS.test(name) ? 34 : LONG_WORDS.test(name) ? 124 : USUAL_LENGTHS[shape] }
}

/** A sheet says nothing of looks, so a creature is guessed from what it fights with. */
export function kitByWeapon({ weapon }: { readonly weapon?: string | undefined }): Kit {
  if (!weapon) return { shield: false }
  if (/claw|slam|klo\b|klor/i.test(weapon)) return { shield: false, build: 'troll', scale: 1.25 }
  if (/bite|gore|bett/i.test(weapon)) return { shield: false, build: 'hound' }
  return { shield: false, arm: armNamed(weapon) }
}
