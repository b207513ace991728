import type { FighterId } from '../../engine/side'
import type { Both } from '../battle/battle'
import type { rollSchema, Stored } from '../files/stored'

export const GRADES = ['failure', 'success', 'perfect'] as const
export type Grade = (typeof GRADES)[number]

export type SkillRoll = Stored<typeof rollSchema>

/** A roll as the table sees it. Of a veiled fighter's, it sees no value and no modifiers. */
export type SeenRoll = Omit<SkillRoll, 'value'> & { readonly value?: number | undefined }

/** G6: at or under the value. A 1 always succeeds, and a 20 always fails. */
export function succeeds(face: number, value: number): boolean {
  return face === 1 || (face !== 20 && face <= value)
}

export function gradeOf(faces: readonly number[], value: number): Grade {
  const face = faces[0] ?? 20
  if (!succeeds(face, value)) return 'failure'
  return face === 1 && (faces[1] === undefined || succeeds(faces[1], value)) ? 'perfect' : 'success'
}

export function marginOf({ value, faces }: Pick<SkillRoll, 'value' | 'faces'>): number {
  return value - (faces[0] ?? 20)
}

/** G7: the better grade wins, and then the larger margin. Two failures, or equal margins, give no winner. */
export function winnerOf([first, second]: Both<SkillRoll>): FighterId | undefined {
  if (first.grade === 'failure' && second.grade === 'failure') return undefined
  const ahead = GRADES.indexOf(first.grade) - GRADES.indexOf(second.grade) || marginOf(first) - marginOf(second)
  if (ahead === 0) return undefined
  return ahead > 0 ? first.fighter : second.fighter
}

/** G17, G30: only a winning attack hits, and with no defence any success wins. */
export function getsThrough(attack: SkillRoll, defence: SkillRoll | undefined): boolean {
  return defence ? winnerOf([attack, defence]) === attack.fighter : attack.grade !== 'failure'
}
