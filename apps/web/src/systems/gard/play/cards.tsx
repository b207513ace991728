import type { OwnPrompt } from '@holmgang/protocol'
import type { BattleView } from '@holmgang/rules/gard'
import { type Card, LEGS, READS } from '@holmgang/rules/gard'
import { type CardHint, Hand } from '../../../phone/hand'
import { useDraft } from '../../../prompts/answers'
import { CARD_ORDER } from '../../../stage/card'
import { Options } from '../../../ui/forms/options'
import { AbilityButton } from '../abilities'
import { cardHint, optionTitle } from '../hints'
import { OddsButton } from '../odds'
import { armed, duellistsOf, pairBetween } from '../scene'
import { t } from '../words'
import { LastCards } from './last-cards'
import './cards.css'

/** The three cards, and the weapon that goes with them. */
export function Cards({ scene, prompt }: { scene: BattleView; prompt: OwnPrompt }) {
  const draft = useDraft(prompt)
  const {
    mains: [field],
    riders,
    picked,
    pick,
  } = draft
  const weapons = riders.find(({ name }) => name === 'weapon')
  const pair = pairBetween(scene, prompt.fighter, field?.toward)
  if (!field || !pair) return null

  const [self, other] = duellistsOf(scene, pair, prompt.fighter)
  const weapon = weapons && picked(weapons)
  // G10: red cards for the sword hand, and black for the shield hand.
  const inSwordHand = self.weapons.find(({ shield }) => !shield)?.name

  function hintOf(card: Card): CardHint {
    if (!field || !pair || !field.options.includes(card)) {
      const onlyHolds = self.lostParts?.some((part) => LEGS.includes(part)) ? 'lamed' : 'surprised'
      const why = field?.options.length === 1 ? onlyHolds : self.ground?.full ? 'cornered' : 'walled'
      return { way: t(`dead.${why}.why`), gain: t(`dead.${why}.help`), isDead: true }
    }
    const foot = scene.settings.reads === 'on' && (
      <span className="card-reads">{t('hint.reads', { card: t(`card.${READS[card]}`) })}</span>
    )
    return { ...cardHint(scene, card, pair, armed(self, weapon ?? self.weapon.name), other), foot }
  }

  return (
    <>
      <div className="over-cards">
        <LastCards fighter={other} toward={self.id} />
        {weapons && (
          <Options
            hideLabel
            label={t('play.weapon')}
            options={weapons.options}
            value={weapon}
            titleOf={(name) => (
              <>
                <span aria-hidden>{name === inSwordHand ? '♦\uFE0E' : '♠\uFE0E'}</span>
                {optionTitle(scene, weapons, name)}
              </>
            )}
            onChange={(name) => pick(weapons, name)}
          />
        )}
        <AbilityButton prompt={prompt} draft={draft} />
        <OddsButton prompt={prompt} draft={draft} />
      </div>
      <Hand
        cards={CARD_ORDER}
        played={picked(field)}
        offHand={(weapon ?? self.weapon.name) !== inSwordHand}
        hintOf={hintOf}
        onPlay={(card) => pick(field, card)}
      />
    </>
  )
}
