import type { Card } from '@holmgang/rules/gard/choices'
import { useId, useState } from 'react'
import { usePreferences } from '../../../preferences'
import { useDraft } from '../../../table/answers'
import { Options } from '../../../ui/options'
import { cardHint, optionsOf, optionTitle } from '../hints'
import { armed, duellistsOf, pairBetween } from '../scene'
import { CardFace } from '../stage/card'
import { t } from '../words'
import type { ChoiceProps } from './choices'

/** The three cards. One tap plays one, and another can be played instead until they turn over. */
export function Cards({ scene, prompt }: ChoiceProps) {
  const {
    mains: [field],
    riders: [weapons],
    picked,
    pick,
  } = useDraft(prompt)
  const confirms = usePreferences((preferences) => preferences.confirmCard)
  const [raised, setRaised] = useState<string>()
  const id = useId()
  const pair = pairBetween(scene, prompt.fighter, field?.toward)
  if (!field || !pair) return null

  const [self, other] = duellistsOf(scene, pair, prompt.fighter)
  const weapon = weapons && picked(weapons)
  const tap = (card: Card) => {
    const needsSecondTap = confirms && raised !== card
    setRaised(needsSecondTap ? card : undefined)
    if (!needsSecondTap) pick(field, card)
  }

  return (
    <>
      {weapons && (
        <Options
          hideLabel
          label={t('play.weapon')}
          options={weapons.options}
          value={weapon}
          // G10: red cards for the sword hand, and black for the shield hand.
          titleOf={(name) => (
            <>
              <span aria-hidden>{name === weapons.options[0] ? '♦\uFE0E' : '♠\uFE0E'}</span>
              {optionTitle(scene, weapons, name)}
            </>
          )}
          onChange={(name) => pick(weapons, name)}
        />
      )}
      {field.options.length === 1 && <small className="muted">{t('play.lamed')}</small>}
      <div className="hand" data-off-hand={weapon !== weapons?.options[0] || undefined}>
        {(optionsOf(field) as Card[]).map((card) => {
          const { way, lead } = cardHint(scene, card, pair, armed(self, weapon ?? self.weapon.name), other)
          const isPlayed = picked(field) === card
          return (
            <button
              key={card}
              type="button"
              className="card"
              aria-label={t(`card.${card}`)}
              aria-describedby={id + card}
              aria-pressed={isPlayed}
              data-raised={raised === card || undefined}
              onClick={() => tap(card)}
            >
              <CardFace card={card} />
              <span id={id + card} className="card-hint">
                <span>{way}</span> <b>{raised === card ? t('play.tapAgain') : lead}</b>
              </span>
              {isPlayed && <span className="card-seal">{t('play.played')}</span>}
            </button>
          )
        })}
      </div>
    </>
  )
}
