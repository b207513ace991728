import { Figure, type FigureProps } from './figure'
import { type Bearing, type Gesture, posesOf, restingPose } from './gestures'
import { usePose } from './use-pose'

export type { Bearing, Gesture }

/** What a figure is to act out, once for each key. */
export interface Act {
  readonly key: string
  readonly gesture: Gesture
  readonly ms: number
  /** How far a missile flies, in stage units. */
  readonly distance?: number | undefined
}

interface ActorProps extends Omit<FigureProps, 'pose'> {
  x: number
  /** How far off the opponent stands. */
  gap: number
  bearing: Bearing
  act?: Act | undefined
  /** How many times faster than usual it moves to a new place or bearing. */
  pace?: number | undefined
}

/** A figure that moves by itself to where it is told to stand. */
export function Actor({ x, gap, bearing, act, pace = 1, ...figure }: ActorProps) {
  const rest = { ...restingPose(figure.kit, bearing, gap), x }
  const movement = act && { cue: act.key, ms: act.ms, through: posesOf(act.gesture, rest, figure.kit, gap) }
  return <Figure {...figure} pose={usePose(rest, movement, 250 / pace)} />
}
