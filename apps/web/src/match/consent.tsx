import type { FightView, PlayerRequest } from '@holmgang/protocol'
import type { FighterId } from '@holmgang/rules'
import { useEffect } from 'react'
import { Interlude } from '../prompts/interlude'
import { SecondsLeft } from '../prompts/waiting'
import { useNameOf, useRoster } from '../table/roster'
import { latestSeen, send } from '../table/store'
import { SendButton } from '../ui/forms/form'
import { t as app } from '../words'
import { t } from './words'

export { loadWords } from './words'

/** A request at a table that has no GM, where it is the other player who answers it. */
export default function Consent({ fight, asking }: { fight: FightView; asking: FighterId }) {
  const roster = useRoster()
  const nameOf = useNameOf()
  const { type } = fight.requests[asking] as PlayerRequest
  const isOwn = roster[asking]?.player === 'you'
  const other = nameOf(Object.keys(roster).find((id) => id !== asking) ?? '')
  const { number } = fight
  const settle = (granted: boolean) =>
    send({ type: 'settleRequest', fight: number, fighter: asking, granted, seen: latestSeen() })

  // A phone that can see a claim against it has come back.
  const isBack = type === 'claim' && !isOwn
  useEffect(() => {
    if (isBack) send({ type: 'settleRequest', fight: number, fighter: asking, granted: false })
  }, [isBack, number, asking])
  if (isBack) return <Interlude text={app('loading')} />

  if (isOwn) {
    const kind = type === 'claim' ? 'claim' : 'undo'
    return (
      <Interlude title={t(`${kind}.asked`)} text={t(`${kind}.waiting`, { name: other })}>
        {fight.claimAt && <SecondsLeft until={fight.claimAt} />}
        <SendButton onSend={() => settle(false)}>{app('turn.takeBack')}</SendButton>
      </Interlude>
    )
  }
  return (
    <Interlude title={t('undo.title', { name: nameOf(asking) })} text={t('undo.about')}>
      <div className="row consent">
        <SendButton look="large" onSend={() => settle(false)}>
          {t('undo.refuse')}
        </SendButton>
        <SendButton look="primary large" onSend={() => settle(true)}>
          {t('undo.allow')}
        </SendButton>
      </div>
    </Interlude>
  )
}
