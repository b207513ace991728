import type { OwnPrompt } from '@holmgang/protocol'
import type { ChoiceField } from '@holmgang/rules/engine/prompt'
import type { Card } from '@holmgang/rules/gard/choices'
import { weaponTitle } from '@holmgang/rules/gard/telling/voice'
import type { BattleView } from '@holmgang/rules/gard/view'
import { useId, useState } from 'react'
import { usePreferences } from '../../../preferences'
import { Options } from '../../../ui/options'
import { CARD_ORDER, useHand } from '../hand'
import { cardHint } from '../hints'
import { duellistsOf, pairBetween, weaponNamed } from '../scene'
import { CardFace } from '../stage/card'
import { t } from '../words'

export interface ChoiceProps {
  scene: BattleView
  prompt: OwnPrompt
  field: ChoiceField
}

/** The three cards. One tap plays one, and another can be played instead until they turn over. */
export function Cards({ scene, prompt, field }: ChoiceProps) {
  const hand = useHand(prompt, field)
  const confirms = usePreferences((preferences) => preferences.confirmCard)
  const [raised, setRaised] = useState<Card>()
  const id = useId()
  const pair = pairBetween(scene, prompt.fighter, field.toward)
  if (!pair) return null

  const [self, other] = duellistsOf(scene, pair, prompt.fighter)
  const armed = { ...self, weapon: weaponNamed(self, hand.weapon) }
  const tap = (card: Card) => {
    const needsSecondTap = confirms && raised !== card
    setRaised(needsSecondTap ? card : undefined)
    if (!needsSecondTap) hand.play(card)
  }

  return (
    <>
      {hand.weapons.length > 0 && (
        <Options
          hideLabel
          label={t('play.weapon')}
          options={hand.weapons}
          value={hand.weapon}
          // G10: red cards for the sword hand, and black for the shield hand.
          titleOf={(name) => (
            <>
              <span aria-hidden>{name === hand.weapons[0] ? '♦\uFE0E' : '♠\uFE0E'}</span>
              {weaponTitle(t, name)}
            </>
          )}
          onChange={hand.draw}
        />
      )}
      <div className="hand" data-off-hand={hand.weapon !== hand.weapons[0] || undefined}>
        {CARD_ORDER.filter((card) => field.options.includes(card)).map((card) => {
          const { way, lead } = cardHint(card, pair.distance, armed, other)
          return (
            <button
              key={card}
              type="button"
              className="card"
              aria-label={t(`card.${card}`)}
              aria-describedby={id + card}
              aria-pressed={hand.played === card}
              data-raised={raised === card || undefined}
              onClick={() => tap(card)}
            >
              <CardFace card={card} />
              <span id={id + card} className="card-hint">
                <span>{way}</span> <b>{raised === card ? t('play.tapAgain') : lead}</b>
              </span>
              {hand.played === card && <span className="card-seal">{t('play.played')}</span>}
            </button>
          )
        })}
      </div>
    </>
  )
}
