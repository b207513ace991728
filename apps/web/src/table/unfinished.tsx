import type { FightView } from '@holmgang/protocol'
import type { ReactNode } from 'react'
import { useScreens } from '../contract/screens'
import { ConfirmButton } from '../ui/dialog'
import { SendButton } from '../ui/forms/form'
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
    <SendButton look="primary" onSend={rematch}>
      {t('rematch')}
    </SendButton>
  )
}
