import { useEffect, useEffectEvent, useRef, useState } from 'react'
import type { Pose } from './pose'

/** What a figure does on one cue. */
export interface Movement {
  readonly cue: string
  readonly through: readonly Pose[]
  readonly ms: number
}

const CALM = matchMedia('(prefers-reduced-motion: reduce)')

/** The state changes at once, and the figure follows it: from wherever it is, through the movement, to rest. */
export function usePose(rest: Pose, movement: Movement | undefined, settlingMs: number): Pose {
  const [pose, setPose] = useState(rest)
  // What happened before the figure was drawn is not acted out.
  const acted = useRef(movement?.cue)
  const stop = useRef<() => void>(undefined)
  const goal = JSON.stringify(rest)
  const reached = useRef(goal)

  const move = useEffectEvent(async () => {
    const due = movement?.cue === acted.current ? undefined : movement
    acted.current = movement?.cue
    // News from another sub-fight must not cut this one's gesture short.
    if (!due && goal === reached.current) return
    reached.current = goal
    // Nothing moves before the first card is played, so the animation library is not fetched before it.
    // A tab in the background is given no frames, and a stream may be showing it all the same.
    const library = CALM.matches || document.hidden ? undefined : await import('./tween').catch(() => undefined)
    stop.current?.()
    if (library) stop.current = library.tween([pose, ...(due?.through ?? []), rest], due?.ms ?? settlingMs, setPose)
    else setPose(rest)
  })

  // biome-ignore lint/correctness/useExhaustiveDependencies: these are what set a figure moving.
  useEffect(() => void move(), [goal, movement?.cue])
  useEffect(() => () => stop.current?.(), [])
  return pose
}
