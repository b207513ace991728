import type { FightView, RosterEntry } from '@holmgang/protocol'
import { useNameOf } from '../table/roster'
import { send } from '../table/store'
import { SendButton } from '../ui/forms/form'
import { useAfter } from '../ui/use-after'
import { t } from './words'
import './match.css'

export { loadWords } from './words'

/** Most drops are over by then, as after a restart of the server. */
const PATIENCE_MS = 5000

/** Offers the match to a player whose friend has gone. */
export default function Absence({ fight, own, gone }: { fight: FightView; own: RosterEntry; gone: RosterEntry }) {
  const nameOf = useNameOf()
  if (!useAfter(PATIENCE_MS)) return null
  return (
    <aside className="absence panel row" aria-label={t('claim.title')}>
      <span role="status">{t('claim.gone', { name: nameOf(gone.id) })}</span>
      <SendButton
        look="primary"
        onSend={() => send({ type: 'ask', fight: fight.number, fighter: own.id, request: { type: 'claim' } })}
      >
        {t('claim.title')}
      </SendButton>
    </aside>
  )
}
