import type { OwnPrompt } from '@holmgang/protocol'
import { NO_ABILITY } from '@holmgang/rules/gard'
import type { Draft } from '../../../prompts/answers'
import { Choices as PlainChoices } from '../../../prompts/choices'
import { Interlude } from '../../../prompts/interlude'
import { ABILITY_FIELDS, AbilityButton } from '../abilities'
import { t } from '../words'

/** G43: one who uses an ability does not shoot, so there is no target to pick. */
function insteadOfShot({ mains, riders, picked }: Draft) {
  const usesOne = riders.some((rider) => ABILITY_FIELDS.includes(rider.name) && picked(rider) !== NO_ABILITY)
  return usesOne && mains[0]?.name === 'target' && <Interlude text={t('free.noShot')} />
}

/** Any choice but a card, with the abilities that could be used instead. */
export function Choices({ prompt }: { prompt: OwnPrompt }) {
  return (
    <PlainChoices prompt={prompt} own={ABILITY_FIELDS} instead={insteadOfShot}>
      {(draft) => <AbilityButton prompt={prompt} draft={draft} />}
    </PlainChoices>
  )
}
