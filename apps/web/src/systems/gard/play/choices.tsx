import type { OwnPrompt } from '@holmgang/protocol'
import type { BattleView } from '@holmgang/rules/gard/view'
import { useId } from 'react'
import { useDraft } from '../../../table/answers'
import { optionHint, optionTitle } from '../hints'
import { Rider } from '../rider'

export interface ChoiceProps {
  scene: BattleView
  prompt: OwnPrompt
}

/** Any choice but the cards: attack or pass, defend or counter, a target, or a place to strike. */
export function Choices({ scene, prompt }: ChoiceProps) {
  const draft = useDraft(prompt)
  const {
    mains: [field],
    riders: [rider],
  } = draft
  const id = useId()
  if (!field) return null

  const given = draft.picked(field)
  return (
    <>
      {rider && <Rider scene={scene} draft={draft} field={rider} />}
      <div className="blows" data-field={field.name} data-several={field.options.length > 2 || undefined}>
        {field.options.map((option, index) => (
          <button
            key={option}
            type="button"
            className="blow"
            aria-label={optionTitle(scene, field, option)}
            aria-describedby={`${id}${index}`}
            aria-pressed={given === option}
            onClick={() => given !== option && draft.pick(field, option)}
          >
            <span className="name">{optionTitle(scene, field, option)}</span>
            <span id={`${id}${index}`}>{optionHint(scene, prompt, field, option, rider && draft.picked(rider))}</span>
          </button>
        ))}
      </div>
    </>
  )
}
