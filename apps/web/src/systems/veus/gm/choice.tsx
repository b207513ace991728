import type { OwnPrompt } from '@holmgang/protocol'
import { AREAS, isPart, PARTS } from '@holmgang/rules/veus'
import type { Draft } from '../../../prompts/answers'
import { KeyButton, KeyChoices } from '../../../referee/key-choices'
import { Body } from '../body/body'
import { aimTitle } from '../hints'
import { aimingIn } from '../play/aiming'
import { BothRanges, Sums } from '../play/sums'
import type { Fight } from '../scene'
import { t } from '../words'
import './gm.css'

interface ChoiceProps {
  fight: Fight
  prompt: OwnPrompt
  hasKeys: boolean
}

const AREA_KEYS = { any: 'A', high: 'H', low: 'L' }

/** The usual row of keys, with the sums, and for a blow the foe's body. */
export default function GmChoice(props: ChoiceProps) {
  const { prompt, hasKeys } = props
  return (
    <KeyChoices prompt={prompt} hasKeys={hasKeys} own={['aim']}>
      {(draft) => <Aiming {...props} draft={draft} />}
    </KeyChoices>
  )
}

function Aiming({ fight, prompt, hasKeys, draft }: ChoiceProps & { draft: Draft }) {
  const aiming = aimingIn(fight, prompt.fighter, draft)
  // Several cards may be asked for at once, and there is room for the sums of one.
  if (!aiming) return hasKeys && <BothRanges fight={fight} prompt={prompt} />
  const { aim, onAim, body, sums } = aiming
  const nextPart = PARTS[isPart(aim) ? PARTS.indexOf(aim) + 1 : 0] ?? PARTS[0]
  return (
    <>
      <Body {...body} />
      <Sums fight={fight} prompt={prompt} {...sums} />
      <div className="prompt-buttons gm-aims">
        {AREAS.map((area) => (
          <KeyButton
            key={area}
            title={aimTitle(area)}
            shortcut={hasKeys ? AREA_KEYS[area] : undefined}
            pressed={aim === area}
            onPress={() => onAim(area)}
          />
        ))}
        <KeyButton
          title={isPart(aim) ? aimTitle(aim) : t('gm.part')}
          hint={t('gm.nextPart')}
          pressed={isPart(aim)}
          shortcut={hasKeys ? 'B' : undefined}
          onPress={() => onAim(nextPart)}
        />
      </div>
    </>
  )
}
