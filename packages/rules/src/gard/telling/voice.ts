import type { FighterId } from '../../engine/side'
import { type Line, signed, type Translate, type Voice } from '../../engine/words'
import type { Between } from '../battle/battle'
import type { ModifierName } from '../round/modifiers'
import { marginOf, type SeenRoll } from '../round/rolls'
import { abilityNamed } from '../sheet/ability'
import { gearNamed } from '../sheet/weapon'
import type { Words } from './english'

export type GardVoice = Voice<Words>

export type Names = { readonly name: string; readonly other: string }

/** The two of a pair, as one of them and the other. */
export function namesIn({ nameOf }: GardVoice, pair: Between, first: FighterId = pair[0]): Names {
  return { name: nameOf(first), other: nameOf(pair[pair[0] === first ? 1 : 0]) }
}

/** Sample gear and abilities are translated. A name that a user gave is theirs, and stays as typed. */
export function weaponTitle(t: Translate<Words>, name: string): string {
  const [gear, ability] = [gearNamed(name), abilityNamed(name)]
  return gear ? t(`gear.${gear}`) : ability ? t(`ability.${ability}`) : name
}

/** The same, as it stands inside a sentence. */
export function weaponWord(t: Translate<Words>, name: string): string {
  return (gearNamed(name) ?? abilityNamed(name)) ? weaponTitle(t, name).toLowerCase() : name
}

/** The rule behind each modifier that has one of its own. */
const RULES: Readonly<Record<string, string>> = {
  outnumbered: 'G26',
  fury: 'G36',
  precision: 'G36',
  missileParry: 'G36',
  hiddenAttack: 'G36',
  leadership: 'G36',
  ability: 'G44',
}

/** The dice and the sums of a roll, or of two that were opposed, with these rules and those of their modifiers. */
export function opposed(
  voice: GardVoice,
  rolls: readonly SeenRoll[],
  rules: readonly string[],
): Pick<Line, 'dice' | 'sums' | 'rules'> {
  const modifying = rolls.flatMap(({ modifiers = {} }) => Object.keys(modifiers).flatMap((name) => RULES[name] ?? []))
  return {
    dice: rolls.map(({ fighter, faces: [face = 0], grade }) => ({ fighter, face, failed: grade === 'failure' })),
    sums: rolls.map((roll) => sumOf(voice, roll)),
    rules: [...new Set([...rules, ...modifying])],
  }
}

/** A veiled fighter's terms are question marks. */
function sumOf({ t, nameOf }: GardVoice, { fighter, skill, value, faces, grade, modifiers = {} }: SeenRoll): string {
  const added = Object.entries(modifiers) as [ModifierName, number][]
  const base = value === undefined ? '?' : added.reduce((left, [, modifier]) => left - modifier, value)
  const terms = [
    `${t(`skill.${skill}`)} ${base}`,
    ...added.map(([name, modifier]) => `${t(`modifier.${name}`)} ${signed(modifier)}`),
  ]
  const [face = 0, confirming] = faces
  return t('sum.roll', {
    name: nameOf(fighter),
    faces: confirming === undefined ? face : t('sum.confirming', { face, confirming }),
    value: value ?? '?',
    terms: terms.join(', '),
    grade: t(`sum.${grade}`, { margin: value === undefined ? '?' : marginOf({ value, faces }) }),
  })
}
