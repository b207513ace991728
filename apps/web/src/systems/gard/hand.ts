import type { OwnPrompt } from '@holmgang/protocol'
import { type ChoiceField, fieldKey } from '@holmgang/rules/engine/prompt'
import type { Card } from '@holmgang/rules/gard/choices'
import { useState } from 'react'
import { answer, useAnswerTo } from '../../table/answers'

/** As they lie on the table, with the opponent to the right. */
export const CARD_ORDER: readonly Card[] = ['retreat', 'hold', 'advance']

export function choiceNamed({ fields }: OwnPrompt, name: string): ChoiceField | undefined {
  return fields.find((field): field is ChoiceField => field.kind === 'choice' && field.name === name)
}

/** A fighter's cards for one round: the one played, if any, and the weapon that is named with it. */
export function useHand(prompt: OwnPrompt, cardField: ChoiceField) {
  const sealed = useAnswerTo(prompt)
  const weaponField = choiceNamed(prompt, 'weapon')
  const [drawn, setDrawn] = useState<string>()
  const played = sealed?.[fieldKey(cardField)] as Card | undefined
  const weapon = weaponField && ((sealed?.[fieldKey(weaponField)] as string) ?? drawn ?? weaponField.default)

  const play = (card: Card, named = weapon) =>
    answer(prompt, { [fieldKey(cardField)]: card, ...(weaponField && named && { [fieldKey(weaponField)]: named }) })

  return {
    played,
    weapon,
    weapons: weaponField?.options ?? [],
    play: (card: Card) => play(card),
    draw(named: string) {
      setDrawn(named)
      if (played) play(played, named)
    },
  }
}
