import type { FightView } from '@holmgang/protocol'
import { SheetLabel } from '../../library/sheet-label'
import { useGm } from '../../referee/gm'
import { Undo } from '../../referee/undo'
import { requestText } from '../../story/notes'
import { useScreens } from '../../systems/current'
import { useOutcomeText } from '../../table/outcome'
import { useNameOf } from '../../table/roster'
import { send } from '../../table/store'
import { Button } from '../../ui/button'
import { t } from '../../words'
import { phoneName } from '../../words/phone-name'

/** What waits for the GM's word. It stands above the log, where no habitual click lands. */
export function Requests({ fight }: { fight: FightView | undefined }) {
  const { phones } = useGm()
  return (
    <section className="requests" aria-label={t('requests.title')} aria-live="polite">
      <ul>
        {fight && <InFight fight={fight} />}
        {Object.values(phones).map(
          ({ id: phone, proposal }) =>
            proposal && (
              <li key={phone}>
                <span className="muted">{t('phones.proposes', { name: phoneName(phone) })}</span>
                <SheetLabel sheet={proposal.sheet} />
                <Button look="primary" onClick={() => send({ type: 'admitFighter', phone, admitted: true })}>
                  {t('requests.admit')}
                </Button>
                <Button onClick={() => send({ type: 'admitFighter', phone, admitted: false })}>
                  {t('requests.decline')}
                </Button>
              </li>
            ),
        )}
      </ul>
    </section>
  )
}

function InFight({ fight }: { fight: FightView }) {
  const screens = useScreens()
  const nameOf = useNameOf()
  const outcome = useOutcomeText(fight.outcome)
  const settle = (fighter: string, granted: boolean) =>
    send({ type: 'settleRequest', fight: fight.number, fighter, granted })
  return (
    <>
      {outcome && (
        <li data-side={fight.outcome?.winner}>
          <h2 className="name">{outcome}</h2>
          <Button look="primary" onClick={() => send({ type: 'rematch', fight: fight.number })}>
            {t('rematch')}
          </Button>
        </li>
      )}
      {fight.paused === 'unattended' && <li>{t('requests.unattended')}</li>}
      {Object.entries(fight.requests).map(([fighter, request]) => (
        <li key={fighter}>
          <p>{requestText(fighter, request, screens, nameOf)}</p>
          {request.type === 'undo' && <Undo fight={fight} fighters={[fighter]} look="primary" />}
          {request.type === 'ruling' && (
            <Button look="primary" onClick={() => settle(fighter, true)}>
              {t('requests.allow')}
            </Button>
          )}
          <Button onClick={() => settle(fighter, request.type === 'words')}>
            {t(request.type === 'words' ? 'requests.goOn' : 'requests.decline')}
          </Button>
        </li>
      ))}
    </>
  )
}
