import type { FightView } from '@holmgang/protocol'
import type { ReactNode } from 'react'
import { useScreens } from '../contract/screens'
import { Button } from '../ui/button'
import { ConfirmButton } from '../ui/dialog'
import { t } from '../words'
import { send } from './store'

/** The system's list of what would be lost with the fight, if anything would. */
export function useUnfinished(fight: FightView): ReactNode {
  const { unfinished } = useScreens()
  return unfinished?.isIn(fight.scene) && <unfinished.List fight={fight} />
}

/** It asks first only when someone's work would be lost. */
export function RematchButton({ fight }: { fight: FightView }) {
  const unfinished = useUnfinished(fight)
  const rematch = () => send({ type: 'rematch', fight: fight.number })
  return unfinished ? (
    <ConfirmButton
      className="button primary"
      title={t('rematch')}
      warning={t('rematchWarning')}
      details={unfinished}
      onConfirm={rematch}
    />
  ) : (
    <Button look="primary" onClick={rematch}>
      {t('rematch')}
    </Button>
  )
}
