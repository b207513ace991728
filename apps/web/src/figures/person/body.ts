import type { WholeLook } from '@holmgang/rules/engine'

/** A figure's measures. Widths are from the middle, and a limb has two bones of its length. */
export interface Body {
  readonly leg: number
  readonly trunk: number
  readonly shoulders: number
  readonly waist: number
  readonly hips: number
  readonly arm: number
  /** How thick the arms are, and how thick the legs, where 1 is usual. */
  readonly girth: number
  readonly stride: number
  readonly head: number
  /** How far the head juts forward. */
  readonly stoop: number
}

type Measures = readonly [
  leg: number,
  trunk: number,
  shoulders: number,
  waist: number,
  hips: number,
  arm: number,
  girth: number,
  head: number,
  stoop?: number,
]

const BUILDS: Readonly<Record<WholeLook['build'], Measures>> = {
  small: [43, 49, 15, 10, 13, 30, 0.82, 1.12],
  lithe: [47, 55, 17, 11.5, 15, 32, 0.92, 1.14],
  tall: [51, 60, 19, 13, 14, 35, 0.95, 1.12],
  stout: [47, 60, 23, 18, 19, 33, 1.15, 1.16],
  huge: [47, 66, 29, 20, 20, 37, 1.4, 1.2],
}

const FOLK: Partial<Record<WholeLook['folk'], Measures>> = {
  dwarf: [26, 52, 27, 25, 22, 28, 1.3, 1.36],
  goblin: [28, 38, 13, 12, 11, 26, 0.66, 1.36, 4],
  halfTroll: [44, 78, 35, 27, 23, 44, 1.6, 1.38, 12],
  troll: [43, 92, 42, 33, 27, 52, 1.9, 1.5, 20],
}

/** Folk with a frame of their own are made a little slighter or heavier by their build. */
const HEFT: Readonly<Record<WholeLook['build'], number>> = { small: 0.9, lithe: 0.95, tall: 0.97, stout: 1, huge: 1.08 }

export function bodyOf({ folk, build }: WholeLook): Body {
  const own = FOLK[folk]
  const [leg, trunk, shoulders, waist, hips, arm, girth, head, stoop = 0] = own ?? BUILDS[build]
  const heft = own ? HEFT[build] : 1
  return {
    ...{ leg, trunk, arm, head, stoop },
    ...{ shoulders: shoulders * heft, waist: waist * heft, hips: hips * heft, girth: girth * heft },
    stride: Math.min(girth, 0.33 + girth * 0.7) * heft,
  }
}

/** The cut of each kind of clothing. A skirt of length 1 reaches the knee, and one of 2 the ankle. */
export interface Cut {
  readonly sleeves: 'none' | 'short' | 'long' | 'wide'
  readonly skirt: number
  readonly ragged?: boolean
  readonly boots?: boolean
}

const CUTS: Readonly<Record<WholeLook['clothing'], Cut>> = {
  tunic: { sleeves: 'short', skirt: 0.62 },
  coat: { sleeves: 'long', skirt: 0.7 },
  jerkin: { sleeves: 'short', skirt: 0.34, ragged: true, boots: true },
  gown: { sleeves: 'long', skirt: 1.25 },
  robe: { sleeves: 'wide', skirt: 1.8 },
  rags: { sleeves: 'none', skirt: 0.66, ragged: true, boots: true },
  bare: { sleeves: 'none', skirt: 0.4, ragged: true },
}

export function cutOf({ clothing, armour }: WholeLook): Cut {
  const cut = CUTS[clothing]
  return armour === 'mail' && cut.skirt < 1 ? { sleeves: cut.sleeves, skirt: 0.88, boots: true } : cut
}
