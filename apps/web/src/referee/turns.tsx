import type { FightView, OwnPrompt } from '@holmgang/protocol'
import type { FighterId, PromptId } from '@holmgang/rules'
import { isRoll } from '@holmgang/rules/engine'
import { useState } from 'react'
import { useNextPrompt } from '../prompts/answers'
import { Countdown, useWaitingText } from '../prompts/waiting'
import { useNameOf, useRoster } from '../table/roster'
import { Button } from '../ui/button'
import { t } from '../words'
import { PromptRow } from './prompt-row'
import { stoppedText } from './sub-fight-tools'
import './turns.css'

/** The choices that are the GM's to make just now. */
export interface GmTurns {
  readonly prompts: readonly OwnPrompt[]
  /** The one that the keys answer. */
  readonly next: OwnPrompt | undefined
  actFor(prompt: PromptId): void
}

export function useGmTurns(fight: FightView): GmTurns {
  // The GM acts for a player for one choice at a time, so that a phone that wakes has its fighter back.
  const [acting, setActing] = useState<string>()
  const actedFor = fight.playersPrompts?.filter(({ id }) => id === acting) ?? []
  const roster = useRoster()
  // An autopilot may be waiting for others to act. Its choice is the GM's only while the fight is stopped.
  const isPiloted = (prompt: OwnPrompt) =>
    roster[prompt.fighter]?.pilot && !isRoll(prompt) && !stoppedText(fight, Object.keys(roster))
  const own = fight.prompts.filter((prompt) => (prompt.sealed ? prompt.answer : !isPiloted(prompt)))
  const prompts = [...own, ...actedFor]
  const next = useNextPrompt(prompts)
  return { prompts, next, actFor: setActing }
}

/** Whom these fighters wait for, and the GM's own choices among them. */
export function Turns({
  fight,
  fighters,
  turns,
  idle,
}: {
  fight: FightView
  fighters: readonly FighterId[]
  turns: GmTurns
  idle?: string | undefined
}) {
  const nameOf = useNameOf()
  const { played, awaited } = useWaitingText(fight, fighters)
  const own = turns.prompts.filter(({ fighter }) => fighters.includes(fighter))
  const players = (fight.playersPrompts ?? []).filter(
    (prompt) => fighters.includes(prompt.fighter) && !prompt.sealed && !own.includes(prompt),
  )
  const text = stoppedText(fight, fighters) ?? (awaited || played || (own.length === 0 ? idle : undefined))

  return (
    <>
      {(text || players.length > 0) && (
        <div className="awaited">
          <span className="muted">{text}</span>
          <Countdown fight={fight} among={fighters} />
          {players
            .filter((prompt) => players.find(({ fighter }) => fighter === prompt.fighter) === prompt)
            .map(({ id, fighter }) => (
              <Button key={id} onClick={() => turns.actFor(id)}>
                {t('gm.actFor', { name: nameOf(fighter) })}
              </Button>
            ))}
        </div>
      )}
      {own.map((prompt) => (
        <PromptRow key={prompt.id} fight={fight} prompt={prompt} hasKeys={prompt === turns.next} />
      ))}
    </>
  )
}
