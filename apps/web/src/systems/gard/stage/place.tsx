import { type BattleView, optionTitle, type SubFightView } from '@holmgang/rules/gard'
import { t } from '../words'

/** G47–G49: what holds for this fight, in a few words each. */
export function placeTexts({ settings }: BattleView, { round }: SubFightView): string[] {
  const { narrow, surprise, morale } = settings
  return [
    surprise !== 'none' && round === 1 && t(`stage.surprised.${surprise}`),
    narrow !== 'open' && t('stage.narrow', { count: narrow }),
    morale !== 'none' && t('stage.morale', { when: optionTitle(t, 'morale', morale).toLowerCase() }),
  ].filter((text) => text !== false)
}

export function PlaceNotes({ texts }: { texts: readonly string[] }) {
  return (
    <div className="place-notes" aria-hidden>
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
