import type { OwnPrompt } from '@holmgang/protocol'
import type { ChoiceField } from '@holmgang/rules/engine'
import { AREAS, aimDifficulty, difficultyText, isPart } from '@holmgang/rules/veus'
import { Hand } from '../../../phone/hand'
import { type Draft, useDraft } from '../../../prompts/answers'
import { OptionButtons, Rider } from '../../../prompts/choices'
import { CARD_ORDER } from '../../../stage/card'
import { Button } from '../../../ui/button'
import { Body } from '../body/body'
import { aimTitle } from '../hints'
import type { Fight } from '../scene'
import { t } from '../words'
import { aimingIn } from './aiming'
import { BothRanges, Sums } from './sums'
import './choice.css'

interface Asked {
  fight: Fight
  prompt: OwnPrompt
}

type Drafted = Asked & { draft: Draft; field: ChoiceField }

export function Choice(asked: Asked) {
  const draft = useDraft(asked.prompt)
  const [field] = draft.mains
  const Kind = field?.name === 'card' ? Cards : Blows
  return (
    <div className="od-choice" data-tall>
      {field && <Kind {...asked} draft={draft} field={field} />}
    </div>
  )
}

/** V4: the three cards, under the sums at the two ranges that they choose between. */
function Cards({ fight, prompt, draft, field }: Drafted) {
  return (
    <>
      <BothRanges fight={fight} prompt={prompt} />
      <Hand
        cards={CARD_ORDER}
        played={draft.picked(field)}
        hintOf={(card) => ({ way: t(`hint.${card}`), gain: '', foot: draft.odds(field, card, 'line') })}
        onPlay={(card) => draft.pick(field, card)}
      />
    </>
  )
}

/** V7, V12: a tap on the foe aims, and a tap on a kind of blow strikes. */
function Blows({ fight, prompt, draft, field }: Drafted) {
  const aiming = aimingIn(fight, prompt.fighter, draft)
  if (!aiming) return null
  const { aim, onAim, body, sums } = aiming
  return (
    <>
      <Sums fight={fight} prompt={prompt} {...sums} />
      <div className="aim-and-blow">
        <Body {...body}>
          <small className="aim-note" role="status">
            <b>{isPart(aim) ? aimTitle(aim) : t('hint.tap')}</b>
            {isPart(aim) && <span>{difficultyText(t, aimDifficulty(aim))}</span>}
          </small>
        </Body>
        <div className="riders">
          {draft.riders.map((rider) => rider.name !== 'aim' && <Rider key={rider.name} draft={draft} field={rider} />)}
        </div>
        <fieldset className="areas" aria-label={t('field.aim')}>
          {AREAS.map((area) => (
            <Button key={area} aria-pressed={aim === area} onClick={() => onAim(area)}>
              {aimTitle(area)}
            </Button>
          ))}
        </fieldset>
        <OptionButtons draft={draft} field={field} />
      </div>
    </>
  )
}
