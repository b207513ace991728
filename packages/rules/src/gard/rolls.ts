import { type Ask, askRoll } from '../engine/decision'
import type { FighterId } from '../engine/side'
import { type Both, fighterIn, opponentIn } from './battle'
import type { Bout } from './bout'
import { type Skill, skillValue } from './skills'

const GRADES = ['failure', 'success', 'perfect'] as const
export type Grade = (typeof GRADES)[number]

export type ModifierName = 'counter'
export type Modifiers = Readonly<Partial<Record<ModifierName, number>>>

export interface SkillRoll {
  readonly fighter: FighterId
  readonly skill: Skill
  readonly modifiers?: Modifiers
  /** The skill with its modifiers. */
  readonly value: number
  /** The d20, and after a 1 that had to be confirmed, a second. */
  readonly faces: readonly number[]
  readonly grade: Grade
}

/** G6: at or under the value. A 1 always succeeds, and a 20 always fails. */
export function succeeds(face: number, value: number): boolean {
  return face === 1 || (face !== 20 && face <= value)
}

export function gradeOf([face = 20, confirming]: readonly number[], value: number): Grade {
  if (!succeeds(face, value)) return 'failure'
  return face === 1 && (confirming === undefined || succeeds(confirming, value)) ? 'perfect' : 'success'
}

export function marginOf({ value, faces: [face = 20] }: Pick<SkillRoll, 'value' | 'faces'>): number {
  return value - face
}

/** G7: the better grade wins, and then the larger margin. Two failures, or equal margins, give no winner. */
export function winnerOf([first, second]: Both<SkillRoll>): FighterId | undefined {
  if (first.grade === 'failure' && second.grade === 'failure') return undefined
  const ahead = GRADES.indexOf(first.grade) - GRADES.indexOf(second.grade) || marginOf(first) - marginOf(second)
  if (ahead === 0) return undefined
  return ahead > 0 ? first.fighter : second.fighter
}

export function askSkillRoll(
  { battle, pair }: Bout,
  fighter: FighterId,
  name: 'movement' | 'lead' | 'attack' | 'defence',
  skill: Skill,
  modifiers?: Modifiers,
): Ask<SkillRoll> {
  const base = skillValue(fighterIn(battle, fighter).sheet, skill)
  const value = Object.values(modifiers ?? {}).reduce((sum, modifier) => sum + modifier, base)
  const confirms = battle.settings.perfect === 'confirmed' && { confirms: 1 }
  const field = { kind: 'roll', name, toward: opponentIn(pair, fighter), dice: 'd20', ...confirms } as const
  return askRoll(fighter, field, (faces) => ({
    fighter,
    skill,
    ...(modifiers && { modifiers }),
    value,
    faces,
    grade: gradeOf(faces, value),
  }))
}
