import type { Credentials, FightView } from '@holmgang/protocol'
import type { FighterId } from '@holmgang/rules'
import { useScreens } from '../../contract/screens'
import { DialogButton } from '../../ui/dialog'
import { later, t } from '../../words'

const Review = later(() => import('./review'))

interface ReviewButtonProps {
  credentials: Credentials
  /** One that is over. The coach gives no help while a fight is being played. */
  fight: Pick<FightView, 'number' | 'scene'>
  own?: FighterId | undefined
}

/** There is none for a fight that the system's coach does not cover. */
export function ReviewButton({ credentials, fight, own }: ReviewButtonProps) {
  return (
    useScreens().coach?.covers(fight.scene) && (
      <DialogButton title={t('review')}>
        <Review credentials={credentials} fight={fight.number} own={own} />
      </DialogButton>
    )
  )
}
