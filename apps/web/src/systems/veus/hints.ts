import type { OwnPrompt } from '@holmgang/protocol'
import { signed } from '@holmgang/rules/engine'
import type { FighterView, FrayView } from '@holmgang/rules/veus'
import {
  type Aim,
  BLOW_EFFECTS,
  type BlowKind,
  damageDice,
  difficultyText,
  inHand,
  isPart,
  weaponName,
} from '@holmgang/rules/veus'
import type { Card } from '../../contract/cue'
import type { ChoiceWords } from '../../contract/screens'
import { CARD_ORDER } from '../../stage/card'
import { diceWords } from '../../words/formats'
import { t } from './words'

export function choiceWords({ fighters }: FrayView, prompt: OwnPrompt): ChoiceWords {
  const self = fighters[prompt.fighter]
  return {
    repeats: true,
    label: ({ name }) => t(`field.${name as 'aim' | 'target' | 'weapon'}`),
    order: ({ name, options }) => (name === 'card' ? CARD_ORDER : options),
    title({ name }, option) {
      if (name === 'card') return t(`card.${option as Card}`)
      if (name === 'blow') return t(`blow.${option as BlowKind}`)
      if (name === 'aim') return aimTitle(option as Aim)
      return name === 'target' ? (fighters[option]?.name ?? '') : weaponName(t, option)
    },
    hint({ name }, option, riding) {
      if (name !== 'blow' || !self) return ''
      // V11. Even a veiled foe's bar is empty only when the part is.
      const aimedAt = fighters[riding('target') ?? '']?.bars[riding('aim') ?? '']
      return aimedAt?.now === 0 ? t('hint.spent') : blowHint(self, option as BlowKind, riding('weapon'))
    },
  }
}

export function aimTitle(aim: Aim): string {
  return t(isPart(aim) ? `track.${aim}` : `area.${aim}`)
}

/** V7 */
function blowHint({ known }: FighterView, kind: BlowKind, weapon: string | undefined): string {
  const { damage, defence } = BLOW_EFFECTS[kind]
  if (kind !== 'normal') return t('hint.blow', { damage: signed(damage), difficulty: difficultyText(t, defence) })
  if (!known) return ''
  return t('hint.normal', { dice: diceWords(damageDice(known.sheet, inHand({ sheet: known.sheet, weapon }))) })
}

export function notesOf({ status, stunned, weapon }: FighterView): string[] {
  if (status !== 'standing') return []
  return [stunned ? t('stunned') : weaponName(t, weapon)]
}
