import type { PostView } from '../view'
import { doomText, happensText, namesOf, sumsOf, type Teller } from './roll'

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
