import type { FighterId } from '../../engine/side'
import { signed, type Voice } from '../../engine/words'
import { isStray, killsOn } from '../bands'
import { bonusOf, type Term, termsOf } from '../terms'
import type { SeenRoll } from '../view'
import type { Words } from './english'

export type Teller = Voice<Words>

export function namesOf({ nameOf }: Teller, fighters: readonly FighterId[]): string {
  return fighters.map(nameOf).join(', ')
}

/** Such as `+5 unseen from behind`, or `? their score`. */
export function termText({ t }: Pick<Teller, 't'>, { name, value, label }: Term): string {
  const what = label ?? t(`term.${name}`)
  return value === 0 ? what : `${value === undefined ? '?' : signed(value)} ${what}`
}

export function numberText(number: number | undefined): string {
  return number === undefined ? '?' : String(number).replace('-', '−')
}

/** T7: what the band means, for these fighters. */
export function happensText({ t, nameOf }: Teller, roll: SeenRoll): string {
  const [other = roll.fighter] = roll.opponents
  return t(`happens.${isStray(roll) ? 'stray' : roll.band}`, { name: nameOf(roll.fighter), other: nameOf(other) })
}

/** The modifiers, and then the die with their sum. */
export function sumsOf(voice: Teller, roll: SeenRoll): string[] {
  const { face, total } = roll
  const bonus = bonusIn(roll)
  const terms = termsOf(roll).map((term) => termText(voice, term))
  const values = { face, bonus: bonus === undefined ? '+ ?' : signed(bonus), total: numberText(total) }
  const isUnchanged = (face === 1 || face === 20) && total === face && bonus !== 0
  return [
    voice.t('told.bonus', { terms: terms.join(', '), bonus: bonus === undefined ? '?' : values.bonus }),
    voice.t(isUnchanged ? 'told.natural' : 'told.sum', isUnchanged && !bonus ? { face, bonus: '?' } : values),
  ]
}

/** Against the veiled it can be read off the total, unless T6 kept it out. */
function bonusIn(roll: SeenRoll): number | undefined {
  const { face, total, own, theirs } = roll
  if (own && theirs) return bonusOf(roll)
  return total === undefined || ((face === 1 || face === 20) && total === face) ? undefined : total - face
}

/** T8: the d6 and what came of it, if it counts. */
export function doomText({ t, nameOf }: Teller, roll: SeenRoll): [reason: string, result: string] | [] {
  const { death: face, doom } = roll
  const name = nameOf(roll.fighter)
  const lives = t(roll.band === 'utter-catastrophe' ? 'doom.helpless' : 'doom.spared', { name })
  if (roll.risk === 'decline' && killsOn(roll) > 0) return [t('told.risk.decline', { name }), lives]
  if (!face || !doom) return []
  return [
    t('told.doomed', { name, face, kills: killsOn(roll) }),
    doom === 'spared' ? lives : t(`doom.${doom}`, { name }),
  ]
}
