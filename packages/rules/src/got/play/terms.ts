import { modifierOn } from '../../melee/total'
import type { Attempt, Extra, Fighter, Strength } from '../fight/schemas'
import { CIRCUMSTANCES, type Circumstance, type Settings, SKILLS, type Skill } from '../options'

/** T2 */
const EACH_FURTHER_OPPONENT = -2

/** T4 */
export const FOR_CIRCUMSTANCE: Record<Circumstance, number> = { asleep: 20, agony: 10, behind: 5, engaged: 2, afar: 0 }
export const FOR_OWN_SKILL: Record<Skill, number> = { specialised: 2, proficient: 1, ordinary: 0, poor: -2 }
export const FOR_THEIR_SKILL: Record<Skill, number> = { specialised: -2, proficient: -1, ordinary: 0, poor: 0 }

/** One line of a sum. A veiled fighter's have no value. */
export interface Term {
  readonly name:
    | Circumstance
    | 'score'
    | 'theirScore'
    | 'several'
    | 'weapon'
    | 'theirWeapon'
    | 'gm'
    | 'theirGm'
    | 'extra'
  readonly value?: number | undefined
  readonly label?: string | undefined
}

/** What a sum is made of. A side that is veiled is left out. */
export interface Reckoning extends Pick<Attempt, 'opponents' | 'circumstances'> {
  readonly own?: (Strength & { readonly extras: readonly Extra[] }) | undefined
  readonly theirs?: Strength | undefined
}

/** T2 to T4. A veiled weapon is listed even when it adds nothing, or its absence would tell. */
export function termsOf({ opponents, circumstances, own, theirs }: Reckoning): Term[] {
  const terms: Term[] = [
    { name: 'score', value: own?.score },
    { name: 'theirScore', value: theirs && -theirs.score },
    { name: 'several', value: EACH_FURTHER_OPPONENT * Math.max(0, opponents.length - 1) },
    { name: 'weapon', value: own && FOR_OWN_SKILL[own.skill] },
    { name: 'theirWeapon', value: theirs && FOR_THEIR_SKILL[theirs.skill] },
    ...circumstances.map((name) => ({ name, value: FOR_CIRCUMSTANCE[name] })),
    ...(own?.extras ?? []).map((extra) => ({ name: 'extra' as const, ...extra })),
    { name: 'gm', value: own?.gm ?? 0 },
    { name: 'theirGm', value: -(theirs?.gm ?? 0) },
  ]
  return terms.filter(({ name, value }) => value !== 0 || name === 'afar')
}

/** The sum of the terms that have a value. */
export function bonusOf(reckoning: Reckoning): number {
  return termsOf(reckoning).reduce((sum, { value = 0 }) => sum + value, 0)
}

type Armed = Pick<Fighter, 'sheet' | 'modifiers'>

export function skillOf({ sheet }: Pick<Armed, 'sheet'>): Skill {
  return sheet.weapon?.skill ?? 'ordinary'
}

export function strengthOf(roller: Armed, skill: Skill): Strength {
  return { score: roller.sheet.score, skill, gm: modifierOn(roller, 'attack') }
}

/** T3: several count as one, with the highest score and the best weapon. A GM's modifier counts as score. */
export function strengthAgainst(opponents: readonly Armed[], { several }: Settings): Strength {
  const jointly = (of: (one: Armed) => number) => joint(opponents.map(of), several)
  const score = jointly(({ sheet }) => sheet.score)
  return {
    score,
    skill: SKILLS.find((skill) => opponents.some((one) => skillOf(one) === skill)) ?? 'ordinary',
    gm: jointly((one) => one.sheet.score + modifierOn(one, 'defence')) - score,
  }
}

function joint(scores: readonly number[], several: Settings['several']): number {
  if (several === 'highest') return Math.max(...scores)
  return Math.ceil(scores.reduce((sum, score) => sum + score, 0) / scores.length)
}

/** Each once, in the order of the checklist. */
export function ticked(circumstances: readonly string[]): Circumstance[] {
  return CIRCUMSTANCES.filter((one) => circumstances.includes(one))
}
