import type { FightView, RosterEntry } from '@holmgang/protocol'
import type { FighterId } from '@holmgang/rules'
import { useEffect, useEffectEvent, useState } from 'react'
import { Button } from '../../ui/button'
import { t } from '../../words'

/** Long enough to see the cards turn over. */
const LINGER_MS = 1300

function asked({ prompts }: FightView): FighterId[] {
  return prompts.flatMap(({ fighter, sealed, barred }) => (sealed || barred ? [] : fighter))
}

/** A phone that holds several fighters shows one, and moves on to the next who has a choice to make. */
export function useShownFighter(fight: FightView, own: readonly RosterEntry[]) {
  const [picked, show] = useState(asked(fight)[0])
  const shown = (own.find(({ id }) => id === picked) ?? own.find(({ status }) => status === 'standing') ?? own[0])?.id
  const moveOn = useEffectEvent(() => {
    const waiting = asked(fight)
    if (waiting[0] && !waiting.includes(shown ?? '')) show(waiting[0])
  })

  // Only a change in who is asked moves the phone, so a player can stay with a fighter that they turned to.
  const waiting = asked(fight).join()
  useEffect(() => {
    const timer = waiting ? setTimeout(moveOn, LINGER_MS) : undefined
    return () => clearTimeout(timer)
  }, [waiting])
  return [shown, show] as const
}

interface TabsProps {
  fight: FightView
  own: readonly RosterEntry[]
  shown: FighterId | undefined
  onShow(fighter: FighterId): void
}

export function FighterTabs({ fight, own, shown, onShow }: TabsProps) {
  return (
    <nav className="fighter-tabs" aria-label={t('play.yourFighters')}>
      {own.map(({ id, name }) => (
        <Button key={id} look="quiet" aria-pressed={id === shown} onClick={() => onShow(id)}>
          <span className="name">{name}</span>
          {asked(fight).includes(id) && (
            <span role="img" aria-label={t('play.isAsked')}>
              ●
            </span>
          )}
        </Button>
      ))}
    </nav>
  )
}
