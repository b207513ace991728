import { matchOn, type Night } from '@holmgang/protocol/night'
import { Split } from '../ui/split'
import { nameIn } from './titles'
import { t } from './words'

/** How the predictions of the match that is on are split, once they have closed. */
export function RoomSays({ night }: { night: Night }) {
  const match = matchOn(night)
  const predicted = Object.values(match?.predictions ?? {})
  if (!match || predicted.length === 0) return null
  const [one, other] = match.between
  return (
    <Split
      title={`${t('predictions.room')} · ${predicted.length}`}
      names={{ heroes: nameIn(night, one), enemies: nameIn(night, other) }}
      share={predicted.filter((id) => id === one).length / predicted.length}
    />
  )
}
