import { fieldKey } from '@holmgang/rules/engine/prompt'
import { useId } from 'react'
import { answer, useAnswerTo } from '../../../table/answers'
import { BLOWS, blowHint } from '../hints'
import { duellistsOf, pairBetween } from '../scene'
import { t } from '../words'
import type { ChoiceProps } from './cards'

/** G17: attack or pass, defend or counter. */
export function Blows({ scene, prompt, field }: ChoiceProps) {
  const given = useAnswerTo(prompt)?.[fieldKey(field)]
  const id = useId()
  const pair = pairBetween(scene, prompt.fighter, field.toward)
  if (!pair) return null

  const [self] = duellistsOf(scene, pair, prompt.fighter)
  return BLOWS.filter((blow) => field.options.includes(blow)).map((blow) => (
    <button
      key={blow}
      type="button"
      className="blow"
      aria-label={t(`choice.${blow}`)}
      aria-describedby={id + blow}
      disabled={given !== undefined && given !== blow}
      onClick={() => given === undefined && answer(prompt, { [fieldKey(field)]: blow })}
    >
      <span className="name">{t(`choice.${blow}`)}</span>
      <span id={id + blow}>{blowHint(blow, pair, self)}</span>
    </button>
  ))
}
