import type { OwnPrompt } from '@holmgang/protocol'
import { Choices as PlainChoices } from '../../../prompts/choices'
import { ABILITY_FIELDS, AbilityButton } from '../abilities'

/** Any choice but a card, with the abilities that could be used instead. */
export function Choices({ prompt }: { prompt: OwnPrompt }) {
  return (
    <PlainChoices prompt={prompt} own={ABILITY_FIELDS}>
      {(draft) => <AbilityButton prompt={prompt} draft={draft} />}
    </PlainChoices>
  )
}
