import type { FightView } from '@holmgang/protocol'
import type { FighterId } from '@holmgang/rules'
import { useEffect, useRef, useState } from 'react'
import { useStory } from '../story/chapters'

/** Long enough to read what happened, before the picture moves on. */
const LINGER_MS = 4000

/** Whom an onlooker's screen follows: the GM's spotlight, or else the latest action. */
export function useFollowed(fight: FightView): FighterId | undefined {
  const latest = useStory().lines.findLast(({ about, minor }) => about?.length && !minor)?.about?.[0]
  const [followed, setFollowed] = useState(latest)
  const movedAt = useRef(0)
  useEffect(() => {
    const move = () => {
      movedAt.current = Date.now()
      setFollowed(latest)
    }
    const timer = setTimeout(move, movedAt.current + LINGER_MS - Date.now())
    return () => clearTimeout(timer)
  }, [latest])
  return fight.spotlight ?? followed
}
