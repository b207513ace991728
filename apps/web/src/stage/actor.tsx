import { Figure, type FigureProps } from './figure'
import { type Bearing, type Gesture, posesOf, restingPose } from './gestures'
import { usePose } from './use-pose'

/** What a figure is to act out. A new number is a new cue. */
export interface Cue {
  readonly number: number
  readonly gestures: readonly Gesture[]
  readonly delay: number
}

interface ActorProps extends Omit<FigureProps, 'pose'> {
  x: number
  /** How far off the opponent stands. */
  gap: number
  bearing: Bearing
  cue?: Cue | undefined
}

/** A figure that moves by itself to where it is told to stand. */
export function Actor({ x, gap, bearing, cue, ...figure }: ActorProps) {
  const rest = { ...restingPose(figure.kit, bearing, gap), x }
  const through = cue?.gestures.flatMap((gesture) => posesOf(gesture, rest, figure.kit, gap)) ?? []
  return <Figure {...figure} pose={usePose(rest, cue && { cue: cue.number, delay: cue.delay, through })} />
}
