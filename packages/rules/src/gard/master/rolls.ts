import { dice, roll, seededDraw } from '@holmgang/dice'
import { recentResults } from '../../engine/data/memo'
import { chanceOfFace, facesOf } from '../../engine/odds'
import { gradeOf, succeeds, winnerOf } from '../round/rolls'
import type { Settings } from '../settings'

/** The chance of a roll that counts, by its grade. */
export interface Chances {
  readonly success: number
  readonly perfect: number
}

const FACES = facesOf(20)
const keptChances = recentResults<Chances>(2000)

/** G6: every way that a roll can fall. A 1 that must be confirmed falls in two. */
function rollsOf(fighter: string, value: number, perfect: Settings['perfect']) {
  const sure = perfect === 'natural' ? 1 : chanceOfFace(20, (face) => succeeds(face, value))
  const falling = (faces: number[], share: number) => ({
    roll: { fighter, skill: 'brawling', value, faces, grade: gradeOf(faces, value) } as const,
    chance: share / FACES.length,
  })
  return [falling([1, 20], 1 - sure), ...FACES.map((face) => falling([face], face === 1 ? sure : 1))]
}

/** G7: the chance that a roll wins against another, or with none against it, that it succeeds. */
export function winning(value: number, against: number | undefined, perfect: Settings['perfect']): Chances {
  return keptChances(`${value} ${against} ${perfect}`, () => {
    const chances = { failure: 0, success: 0, perfect: 0 }
    const others = against === undefined ? undefined : rollsOf('other', against, perfect)
    for (const { roll, chance } of rollsOf('own', value, perfect)) {
      const beaten = others?.filter((other) => winnerOf([roll, other.roll]) === roll.fighter)
      chances[roll.grade] += chance * (beaten?.reduce((sum, other) => sum + other.chance, 0) ?? 1)
    }
    return chances
  })
}

export function inAll({ success, perfect }: Chances): number {
  return success + perfect
}

/** A few totals that stand for all that some dice can roll. */
export type Spread = readonly { readonly total: number; readonly chance: number }[]

/** Where the sorted rolls are cut. The cuts are closer at the top, since only those rolls get through heavy armour. */
const CUTS = [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.87, 0.93, 0.98, 1]
const MOST_FACES = 600
const SEED = 1

const keptSpreads = recentResults<Spread>(1000)

/** Exact odds can take millions of steps, so this rolls a fixed number of faces, and always the same ones. */
export function spreadOf(notation: string): Spread {
  return keptSpreads(notation, () => {
    const totals = sampleOf(notation).sort((one, other) => one - other)
    return CUTS.slice(1).map((to, at) => {
      const from = CUTS[at] as number
      const slice = totals.slice(Math.floor(from * totals.length), Math.ceil(to * totals.length))
      return { total: slice.reduce((sum, total) => sum + total) / slice.length, chance: to - from }
    })
  })
}

function sampleOf(notation: string): number[] {
  const draw = seededDraw(SEED)
  const totals: number[] = []
  let faces = 0
  // One roll can chain through ten thousand faces. A 1 ends any chain.
  const counted = (sides: number) => (++faces > 2 * MOST_FACES ? 1 : draw(sides))
  while (Math.max(faces, totals.length) < MOST_FACES) totals.push(roll(dice(notation), counted).total)
  return totals
}

/** G20: what a hit does on average, once the armour has come off. */
export function meanThrough(notation: string, armour: number): number {
  return spreadOf(notation).reduce((sum, { total, chance }) => sum + chance * Math.max(0, total - armour), 0)
}
