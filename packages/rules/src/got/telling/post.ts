import type { FighterId } from '../../engine/side'
import { signed, type Voice } from '../../engine/words'
import { isStray, killsOn } from '../play/bands'
import { bonusOf, type Term, termsOf } from '../play/terms'
import type { PostView, SeenRoll } from '../views/view'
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

/** T5: a post for the forum. It opens with the modifiers, for the GM to check, and goes on with the telling. */
export function forumPost(voice: Teller, { roll, telling, harms, fates }: PostView): string {
  const { t, nameOf } = voice
  const who = [
    t('told.against', { name: nameOf(roll.fighter), others: namesOf(voice, roll.opponents) }),
    ...(roll.lethal || roll.ownLethal ? [t('told.toTheDeath')] : []),
    ...(roll.corrected ? [t('told.byTheGm')] : []),
  ]
  const outOfCharacter = [
    who.join(' · '),
    ...sumsOf(voice, roll),
    [t(`band.${roll.band}`), ...(telling?.outcome ? [t(`outcome.${telling.outcome}`)] : [])].join(': '),
    doomText(voice, roll).join(' '),
    ...[roll.fighter, ...roll.opponents].map((id) => fates[id] && t(`melee.fell.${fates[id]}`, { name: nameOf(id) })),
    ...harms.map(({ fighter, verdict, text }) => `${t(`harm.${verdict}`, { name: nameOf(fighter) })} ${text}`),
  ]
  const story = telling?.text ?? happensText(voice, roll)
  return `[OOC]${asText(outOfCharacter.filter(Boolean).join('\n'))}[/OOC]\n\n${asText(story)}`
}

/** P14: BBCode has no escape that every forum knows, so square brackets become their full-width lookalikes. */
function asText(text: string): string {
  return text.replaceAll('[', '［').replaceAll(']', '］')
}
