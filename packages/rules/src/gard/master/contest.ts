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
const kept = recentResults<Chances>(2000)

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
  return kept(`${value} ${against} ${perfect}`, () => {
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
