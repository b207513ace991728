import type { FightView, OwnPrompt } from '@holmgang/protocol'
import type { FighterId } from '@holmgang/rules'
import type { ReactNode } from 'react'
import { useScreens } from '../contract/screens'
import { Orders } from '../prompts/orders'
import { Countdown, useWaitingText } from '../prompts/waiting'
import { isPaused } from '../table/progress'
import { useRoster } from '../table/roster'
import { latestSeen, send } from '../table/store'
import { Button } from '../ui/button'
import { DialogButton } from '../ui/dialog'
import { t } from '../words'

interface StatusLineProps {
  fight: FightView
  participants: readonly FighterId[]
  prompt: OwnPrompt | undefined
  /** Left out for an onlooker. */
  fighter: FighterId | undefined
  /** What the player is called on to do, such as "Your card." */
  call: string
  /** How orders and "press on" work in this system. With no words for "press on", it is not offered. */
  about: { readonly orders: string; readonly pressOn: string | undefined }
  /** The system's own buttons. */
  children?: ReactNode
}

/** Whose move it is, and the ways to leave one's moves to the table. */
export function StatusLine({ fight, participants, prompt, fighter, call, about, children }: StatusLineProps) {
  const roster = useRoster()
  const { played, awaited } = useWaitingText(fight, participants)
  const others = useWaitingText(fight, Object.keys(roster))
  const { orders = {}, pressing, pilot } = roster[fighter ?? ''] ?? {}
  const offered = useScreens().orders()
  const count = Object.keys(orders).length
  // With no "press on" beside it, the button has room to say what the orders are.
  const spelledOut = (
    <span className="orders-given">
      {t('orders.title')}{' '}
      <small>{offered.flatMap(({ field, options }) => options[orders[field] ?? ''] ?? []).join('\n')}</small>
    </span>
  )
  // The interlude below says why, and nobody's move is awaited meanwhile.
  const isStopped = isPaused(fight, participants) || participants.some((id) => id in fight.requests)

  return (
    <div className="turn">
      <p role="status">
        {isStopped ? null : pilot && !prompt?.answer ? (
          t('play.piloted')
        ) : prompt && !prompt.sealed && !prompt.barred ? (
          <>
            <span>{played}</span> <b className="your-move">{call}</b>
          </>
        ) : (
          awaited || others.awaited
        )}
      </p>
      <Countdown fight={fight} among={participants} />
      {fighter && about.pressOn && (pressing || prompt?.again) && (
        <Button
          look="quiet"
          aria-pressed={!!pressing}
          title={about.pressOn}
          onClick={() => send({ type: 'pressOn', fighter, on: !pressing, fight: fight.number, seen: latestSeen() })}
        >
          {t('play.pressOn')}
        </Button>
      )}
      {children}
      {fighter && offered.length > 0 && (
        <DialogButton
          title={t('orders.title')}
          className="button quiet"
          face={count === 0 ? undefined : about.pressOn ? t('orders.some', { count }) : spelledOut}
        >
          <p className="muted">{about.orders}</p>
          <Orders fighter={fighter} />
          <p className="muted">{about.pressOn}</p>
        </DialogButton>
      )}
    </div>
  )
}
