import { type FightView, type OwnPrompt, policyOf } from '@holmgang/protocol'
import type { FighterId } from '@holmgang/rules'
import { isRoll } from '@holmgang/rules/engine'
import { type ReactNode, Suspense } from 'react'
import { CalledRoll } from '../dice/called'
import { isByHand, Throw } from '../dice/throw'
import { Interlude } from '../prompts/interlude'
import { isPaused, useOutcomeText } from '../table/progress'
import { useNameOf } from '../table/roster'
import { send, useTable } from '../table/store'
import { RematchButton } from '../table/unfinished'
import { SendButton } from '../ui/forms/form'
import { later, t } from '../words'

const Consent = later(() => import('../match/consent'))
const RealDice = later(() => import('../dice/real-dice'))

interface TurnProps {
  fight: FightView
  /** Those in the player's sub-fight, whose requests stop it. */
  participants: readonly FighterId[]
  /** Left out for a phone that only watches. */
  fighter: FighterId | undefined
  prompt: OwnPrompt | undefined
  /** The system's own choices. */
  children: ReactNode
}

/** The lower part of a phone. What every system has in common comes first: the end, a pause, and real dice. */
export function Turn({ fight, participants, fighter, prompt, children }: TurnProps) {
  const outcome = useOutcomeText(fight.outcome)
  const policy = useTable((table) => policyOf(table.view ?? {}))
  const isMatch = useTable((table) => !!table.view?.match)
  const roster = useTable((table) => table.view?.roster)
  const nameOf = useNameOf()
  const asking = participants.find((id) => id in fight.requests)
  const called = participants.find((id) => fight.calledRolls?.[id] && roster?.[id]?.player === 'you')
  const roll = called && fight.calledRolls?.[called]
  const number = fight.number

  if (called && roll) {
    return (
      <Suspense>
        <CalledRoll fight={number} fighter={called} roll={roll} />
      </Suspense>
    )
  }
  if (asking && !policy.hasGm) {
    return (
      <Suspense>
        <Consent fight={fight} asking={asking} />
      </Suspense>
    )
  }
  if (asking) {
    const isOwn = roster?.[asking]?.player === 'you'
    return (
      <Interlude title={t('turn.asked', { name: nameOf(asking) })} text={t('turn.askedText')}>
        {isOwn && (
          <SendButton
            look="primary"
            onSend={() => send({ type: 'settleRequest', fight: number, fighter: asking, granted: false })}
          >
            {t('turn.takeBack')}
          </SendButton>
        )}
      </Interlude>
    )
  }
  if (outcome) {
    return (
      <Interlude title={outcome} text={policy.rematch === 'gm' ? t('turn.over') : undefined}>
        {policy.rematch !== 'gm' && fighter && !isMatch && <RematchButton fight={fight} />}
      </Interlude>
    )
  }
  const status = roster?.[fighter ?? '']?.status ?? 'absent'
  if (!fighter) return <Interlude text={t('turn.watching')} />
  // One who has fallen may still have the damage of a last blow to roll.
  if (status !== 'standing' && !prompt) {
    return <Interlude title={t(`turn.gone.${status}`, { name: nameOf(fighter) })} text={t('turn.watching')} />
  }
  if (isPaused(fight, participants)) {
    const mayResume = policy.pause === 'player' && (fight.paused === 'player' || fight.paused === 'unattended')
    return (
      <Interlude
        title={t('turn.paused')}
        text={t(mayResume ? 'turn.anyoneResumes' : policy.hasGm ? 'turn.gmResumes' : 'turn.hostResumes')}
      >
        {mayResume && (
          <SendButton look="primary" onSend={() => send({ type: 'pause', fight: number, paused: false })}>
            {t('resume')}
          </SendButton>
        )}
      </Interlude>
    )
  }
  if (!prompt || !isRoll(prompt)) return <Suspense>{children}</Suspense>
  if (prompt.sealed) return <Interlude text={t('turn.nothingToDo')} />
  if (isByHand(prompt) && !roster?.[fighter]?.dice) return <Throw key={prompt.id} prompt={prompt} />
  return (
    <Suspense>
      <RealDice pad key={prompt.id} prompt={prompt} />
    </Suspense>
  )
}
