import { animateValue, easeInOut, interpolate, useReducedMotion } from 'framer-motion'
import { useEffect, useEffectEvent, useRef, useState } from 'react'
import type { Pose } from './pose'

const MS_A_POSE = 150

/** What a figure does on one cue. */
export interface Movement {
  readonly cue: number
  readonly through: readonly Pose[]
  /** In ms. The cards turn over first. */
  readonly delay: number
}

/** The state changes at once, and the figure follows it: from wherever it is, through the movement, to rest. */
export function usePose(rest: Pose, movement: Movement | undefined): Pose {
  const calm = useReducedMotion()
  const [pose, setPose] = useState(rest)
  // What happened before the figure was drawn is not acted out.
  const acted = useRef(movement?.cue)

  const move = useEffectEvent(() => {
    const due = movement?.cue === acted.current ? undefined : movement
    acted.current = movement?.cue
    const poses = [pose, ...(due?.through ?? []), rest]
    const poseAt = interpolate([...poses.keys()], poses, { ease: easeInOut })
    return animateValue({
      keyframes: [0, poses.length - 1],
      ease: 'linear',
      delay: due?.delay ?? 0,
      duration: poses.length * MS_A_POSE,
      onUpdate: (progress) => setPose({ ...poseAt(progress) }),
    })
  })

  const goal = JSON.stringify([rest, movement?.cue])
  const reached = useRef(goal)
  useEffect(() => {
    if (calm || goal === reached.current) return
    reached.current = goal
    const animation = move()
    return () => animation.stop()
  }, [goal, calm])

  return calm ? rest : pose
}
