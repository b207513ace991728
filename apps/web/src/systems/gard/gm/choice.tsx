import type { OwnPrompt } from '@holmgang/protocol'
import { KeyChoices } from '../../../referee/key-choices'
import { ABILITY_FIELDS, AbilityButton } from '../abilities'
import { OddsButton } from '../odds'

/** The usual row of keys. A card's odds are too many for its key, so they open from the row. */
export default function GmChoice({ prompt, hasKeys }: { prompt: OwnPrompt; hasKeys: boolean }) {
  return (
    <KeyChoices prompt={prompt} hasKeys={hasKeys} own={ABILITY_FIELDS}>
      {(draft) => (
        <>
          <OddsButton prompt={prompt} draft={draft} />
          <AbilityButton prompt={prompt} draft={draft} />
        </>
      )}
    </KeyChoices>
  )
}
