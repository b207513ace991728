import type { OwnPrompt } from '@holmgang/protocol'
import { type FighterView, killsOn, postsIn, type Risk, type ThreadView } from '@holmgang/rules/got'
import type { ChoiceWords } from '../../contract/screens'
import { t } from './words'

/** T8: the offer of the d6. Every other prompt has a form of its own. */
export function choiceWords(scene: ThreadView, { fighter }: OwnPrompt): ChoiceWords {
  // A correction can make an older post deadly, and the oldest is asked about first.
  const offered = postsIn(scene).find(
    ({ roll }) => roll.fighter === fighter && killsOn(roll) && !roll.death && !roll.risk,
  )
  return {
    label: () => t('roll.death'),
    title: (_, option) => t(`risk.${option as Risk}.title`),
    hint: (_, option) => (offered ? t(`risk.${option as Risk}.hint`, { kills: killsOn(offered.roll) }) : ''),
  }
}

export function notesOf({ status, lethal, known }: FighterView): string[] {
  const harms = known?.sheet.harms?.map(({ text }) => text) ?? []
  if (status !== 'standing') return harms
  return [...(known ? [t('score', { score: known.sheet.score })] : []), ...(lethal ? [t('lethal')] : []), ...harms]
}
