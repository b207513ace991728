import { type BattleView, optionTitle, type SubFightView } from '@holmgang/rules/gard'
import { t } from '../words'

/** G47–G49: what holds for this fight, in a few words each. */
export function placeTexts(scene: BattleView, { round }: SubFightView): string[] {
  const { narrow, surprise } = scene.settings
  return [
    surprise !== 'none' && round === 1 && t(`stage.surprised.${surprise}`),
    narrow !== 'open' && t('stage.narrow', { count: narrow }),
    ...moraleTexts(scene),
  ].filter((text) => text !== false)
}

function moraleTexts({ settings: { morale } }: BattleView): string[] {
  return morale === 'none' ? [] : [t('stage.morale', { when: optionTitle(t, 'morale', morale).toLowerCase() })]
}

/** They stand in the sky until the cards and dice need it. The bridge then speaks for itself, and morale moves to the foot. */
export function PlaceNotes({ scene, subFight }: { scene: BattleView; subFight: SubFightView }) {
  const isOpening = subFight.round === 1 && subFight.stage === 'cards'
  const texts = isOpening ? placeTexts(scene, subFight) : moraleTexts(scene)
  return (
    <div className="place-notes" data-opening={isOpening || undefined} aria-hidden>
      {texts.map((text) => (
        <span key={text}>{text}</span>
      ))}
    </div>
  )
}

/** G47: a narrow place is drawn as a bridge, with its rail behind the fighters. */
export function Bridge() {
  return <div className="bridge" />
}
