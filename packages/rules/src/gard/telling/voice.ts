import type { Line, Translate, Voice } from '../../engine/words'
import type { Both } from '../battle'
import { gearNamed } from '../gear'
import { type ModifierName, marginOf, type SkillRoll } from '../rolls'
import type { Words } from './english'

export type GardVoice = Voice<Words>

/** Sample gear is translated. A name that a user gave is theirs, and stays as typed. */
export function weaponTitle(t: Translate<Words>, name: string): string {
  const gear = gearNamed(name)
  return gear ? t(`gear.${gear}`) : name
}

/** The same, as it stands inside a sentence. */
export function weaponWord(t: Translate<Words>, name: string): string {
  return gearNamed(name) ? weaponTitle(t, name).toLowerCase() : name
}

export function signed(number: number): string {
  return number < 0 ? `−${-number}` : `+${number}`
}

/** The dice and the sums of an opposed roll. */
export function opposed(voice: GardVoice, rolls: Both<SkillRoll>): Pick<Line, 'dice' | 'sums'> {
  return {
    dice: rolls.map(({ fighter, faces: [face = 0], grade }) => ({ fighter, face, failed: grade === 'failure' })),
    sums: rolls.map((roll) => sumOf(voice, roll)),
  }
}

function sumOf({ t, nameOf }: GardVoice, roll: SkillRoll): string {
  const modifiers = Object.entries(roll.modifiers ?? {}) as [ModifierName, number][]
  const base = modifiers.reduce((value, [, modifier]) => value - modifier, roll.value)
  const terms = [
    `${t(`skill.${roll.skill}`)} ${base}`,
    ...modifiers.map(([name, modifier]) => `${t(`modifier.${name}`)} ${signed(modifier)}`),
  ]
  const [face = 0, confirming] = roll.faces
  return t('sum.roll', {
    name: nameOf(roll.fighter),
    faces: confirming === undefined ? face : t('sum.confirming', { face, confirming }),
    value: roll.value,
    terms: terms.join(', '),
    grade: t(`sum.${roll.grade}`, { margin: marginOf(roll) }),
  })
}
