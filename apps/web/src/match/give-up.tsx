import { type FightView, policyOf, type TableView } from '@holmgang/protocol'
import type { FighterId } from '@holmgang/rules'
import { send } from '../table/store'
import { DialogButton } from '../ui/dialog'
import { SendButton } from '../ui/forms/form'
import Again from './again'
import { t } from './words'

export { loadWords } from './words'

interface GiveUpProps {
  view: TableView
  fight: FightView
  fighter: FighterId
  onDone(): void
}

/** For a player who needs nobody's leave to yield, and perhaps none to start again. */
export default function GiveUp({ view, fight, fighter, onDone }: GiveUpProps) {
  const { match } = view
  const canRestart = policyOf(view).rematch === 'player'
  const again = t('giveUp.again')
  return (
    <>
      <p>{t(canRestart ? 'giveUp.orAgain' : 'giveUp.about')}</p>
      <div className="row end">
        {canRestart &&
          (match ? (
            <DialogButton title={again}>
              <Again view={view} match={match} fight={fight} title={again} onDone={onDone} />
            </DialogButton>
          ) : (
            <SendButton onSend={() => send({ type: 'rematch', fight: fight.number, now: true })} onSent={onDone}>
              {again}
            </SendButton>
          ))}
        <SendButton look="danger" onSend={() => send({ type: 'yield', fight: fight.number, fighter })} onSent={onDone}>
          {t('giveUp.yield')}
        </SendButton>
      </div>
    </>
  )
}
