import type { Voice } from '../../engine/words'
import { type Distance, UNARMED } from '../options'
import type { SeenTrial } from '../views/redaction'
import type { Words } from './english'

type Say = Voice<Words>['t']
type Term = keyof Words['term']

/** V1: a difficulty is bad for the roller, so it is never shown as a bare sign. */
export function difficultyText(t: Say, difficulty: number | undefined): string {
  if (difficulty === undefined) return '?'
  if (difficulty === 0) return t('even')
  return t(difficulty > 0 ? 'melee.hinders' : 'melee.helps', { amount: Math.abs(difficulty) })
}

/** V3: their value less your own, if both can be seen. */
export function difference({ theirs, own }: Pick<SeenTrial, 'own' | 'theirs'>): number | undefined {
  return theirs === undefined || own === undefined ? undefined : theirs - own
}

export function valueText(value: number | undefined): string {
  if (value === undefined) return '?'
  return value < 0 ? `(−${-value})` : String(value)
}

export function weaponName(t: Say, name: string): string {
  return name === UNARMED ? t('unarmed') : name
}

/** `46 against 45`, or the bare face of a veiled fighter. */
export function rollText(t: Say, { face, known }: SeenTrial): string | number {
  return known ? t('told.roll', { face, needs: known.needs }) : face
}

/** `Jane at long range: their defence 10 − own offence 0 = 10 harder` */
export function explainValues(
  voice: Voice<Words>,
  roll: 'attacked' | 'defended',
  distance: Distance,
  trial: SeenTrial,
): string {
  const { t, nameOf } = voice
  return t(`sum.${roll}`, {
    name: nameOf(trial.fighter),
    distance: t(`distance.${distance}`),
    theirs: valueText(trial.theirs),
    own: valueText(trial.own),
    difficulty: difficultyText(t, difference(trial)),
  })
}

/** `Jane: skill 60, 10 harder for the weapons, 20 harder for aiming: 30 or under` */
export function explainNeeds({ t, nameOf }: Voice<Words>, on: 'skill' | 'toughness', trial: SeenTrial): string {
  const { skill = '?', terms = {}, needs = '?' } = trial.known ?? {}
  const difficulties = [...(on === 'skill' ? [['values', difference(trial)] as const] : []), ...Object.entries(terms)]
  const parts = difficulties
    .filter(([, difficulty]) => difficulty !== 0)
    .map(([term, difficulty]) => `${difficultyText(t, difficulty)} ${t(`term.${term as Term}`)}`)
  return t('sum.needs', { name: nameOf(trial.fighter), terms: [t(`sum.${on}`, { skill }), ...parts].join(', '), needs })
}
