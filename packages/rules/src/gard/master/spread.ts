import { dice, roll, seededDraw } from '@holmgang/dice'
import { recentResults } from '../../engine/data/memo'

/** A few totals that stand for all that some dice can roll. */
export type Spread = readonly { readonly total: number; readonly chance: number }[]

/** Where the sorted rolls are cut. The cuts are closer at the top, since only those rolls get through heavy armour. */
const CUTS = [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.87, 0.93, 0.98, 1]
const MOST_FACES = 600
const SEED = 1

const kept = recentResults<Spread>(1000)

/** Exact odds can take millions of steps, so this rolls a fixed number of faces, and always the same ones. */
export function spreadOf(notation: string): Spread {
  return kept(notation, () => {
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
