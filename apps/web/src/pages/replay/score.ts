import type { FighterId } from '@holmgang/rules'
import type { Deed } from '../../contract/tally'

/** What one fighter did in a fight. */
export interface Score {
  hits: number
  taken: number
  /** Left out in a system that has no points of damage. */
  damage?: number
  readonly played: Map<string, number>
  readonly faces: number[]
}

export type Luck = 'none' | 'cursed' | 'unlucky' | 'even' | 'lucky' | 'blessed'

export function scoresOf(fighters: readonly FighterId[], deeds: readonly Deed[]): Map<FighterId, Score> {
  const scores = new Map(
    fighters.map((id): [FighterId, Score] => [id, { hits: 0, taken: 0, played: new Map(), faces: [] }]),
  )
  for (const deed of deeds) {
    const score = scores.get(deed.by)
    if (!score) continue
    if ('face' in deed) score.faces.push(deed.face)
    else if ('played' in deed) score.played.set(deed.played, (score.played.get(deed.played) ?? 0) + 1)
    else {
      const struck = scores.get(deed.hit)
      if (struck) struck.taken += 1
      score.hits += 1
      if (deed.damage !== undefined) score.damage = (score.damage ?? 0) + deed.damage
    }
  }
  return scores
}

export function meanOf(faces: readonly number[]): number {
  return faces.reduce((sum, face) => sum + face, 0) / faces.length
}

/** By how many standard errors the faces beat a fair die's average, so that a few good rolls count for less than many. */
export function luckOf(faces: readonly number[], sides: number, good: 'under' | 'over'): Luck {
  if (faces.length === 0) return 'none'
  const error = Math.sqrt((sides ** 2 - 1) / 12 / faces.length)
  const ahead = ((meanOf(faces) - (sides + 1) / 2) / error) * (good === 'over' ? 1 : -1)
  if (Math.abs(ahead) < 1) return 'even'
  if (Math.abs(ahead) < 2) return ahead > 0 ? 'lucky' : 'unlucky'
  return ahead > 0 ? 'blessed' : 'cursed'
}
