import type { FightView } from '@holmgang/protocol'
import type { Named } from '@holmgang/rules'
import { Suspense } from 'react'
import { useParams } from 'wouter'
import { create } from 'zustand'
import { addressOf, gmPath } from '../../browser/addresses'
import { isUnstored } from '../../browser/storage'
import { asGm } from '../../browser/visits'
import { useScreens } from '../../contract/screens'
import { RollCall } from '../../dice/called'
import { SheetLabel } from '../../library/sheet-label'
import { Admission } from '../../referee/admission'
import { Undo } from '../../referee/undo'
import { requestText } from '../../story/notes'
import { InSystem } from '../../systems/registry'
import { useOutcomeText } from '../../table/progress'
import { useNameOf } from '../../table/roster'
import { latestSeen, send, useGm } from '../../table/store'
import { RematchButton } from '../../table/unfinished'
import { Button } from '../../ui/button'
import { useUnsaved } from '../../ui/forms/edits'
import { later, t } from '../../words'
import { phoneName } from '../../words/phone-name'
import { ReviewButton } from '../replay/review-button'
import { gmLinkPath } from './gm-key'

const ProposedChange = later(() => import('../../aftermath/proposed-change'))

/** What waits for the GM's word. It stands above the log, where no habitual click lands. */
export function Requests({ fight }: { fight: FightView | undefined }) {
  const { phones, library } = useGm()
  return (
    <section className="requests" aria-label={t('requests.title')} aria-live="polite">
      <ul>
        <Unremembered />
        {fight && <InFight fight={fight} />}
        {Object.values(phones).map(({ id: phone, proposal }) => {
          const was = library[proposal?.fighter ?? '']?.sheet
          // A change to a sheet waits until the fight has been ended.
          if (!proposal || (was && fight)) return null
          return (
            <InSystem key={phone} id={proposal.system}>
              {was ? (
                <Suspense>
                  <ProposedChange phone={phone} was={was} sheet={proposal.sheet} />
                </Suspense>
              ) : (
                <Proposal phone={phone} sheet={proposal.sheet} />
              )}
            </InSystem>
          )
        })}
      </ul>
    </section>
  )
}

/** It outlasts the panel, which moves when a fight starts. */
const useLinkSaved = create(() => false)

/** A key that this browser cannot keep is gone with the page. */
function Unremembered() {
  const { table = '' } = useParams()
  const isRead = useLinkSaved()
  const isAtRisk = !isRead && isUnstored(gmPath(table))
  useUnsaved(isAtRisk)
  if (!isAtRisk) return null
  return (
    <li>
      <p>{t('gm.unremembered')}</p>
      <a className="button primary" href={addressOf(gmLinkPath(table))} target="_blank" rel="noreferrer">
        {t('gm.link')}
      </a>
      <Button onClick={() => useLinkSaved.setState(true)}>{t('gm.linkKept')}</Button>
    </li>
  )
}

function Proposal({ phone, sheet }: { phone: string; sheet: Named }) {
  return (
    <li>
      <span className="muted">{t('phones.proposes', { name: phoneName(phone) })}</span>
      <SheetLabel sheet={sheet} />
      <Admission phone={phone} sheet={sheet} yes={t('requests.admit')} about={t('requests.readAbout')} />
    </li>
  )
}

function InFight({ fight }: { fight: FightView }) {
  const { table = '' } = useParams()
  const screens = useScreens()
  const nameOf = useNameOf()
  const outcome = useOutcomeText(fight.outcome)
  const settle = (fighter: string, granted: boolean) =>
    send({
      type: 'settleRequest',
      fight: fight.number,
      fighter,
      granted,
      seen: latestSeen(),
      request: fight.requests[fighter],
    })
  return (
    <>
      {outcome && (
        <li data-side={fight.outcome?.winner}>
          <h2 className="name">{outcome}</h2>
          <RematchButton fight={fight} />
          <ReviewButton credentials={asGm(table)} fight={fight} />
        </li>
      )}
      {fight.paused === 'unattended' && <li>{t('requests.unattended')}</li>}
      {Object.entries(fight.requests).map(([fighter, request]) => (
        <li key={fighter}>
          <p>{requestText(fighter, request, screens, nameOf)}</p>
          {(request.type === 'words' || request.type === 'ruling') && (
            <Suspense>
              <RollCall fight={fight} fighter={fighter} />
            </Suspense>
          )}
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
