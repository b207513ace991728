import type { Side } from '@holmgang/rules'
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react'
import { type Facing, Figure, frameOf } from './figure'
import type { Kit } from './kit'
import { Effects } from './motion/effects'
import type { Gesture } from './motion/gestures'
import { Puppet } from './motion/puppet'
import { type Bearing, restingPose } from './motion/stances'
import { useModel } from './use-model'

export type { Bearing, Gesture }

/** What a figure is to act out, once for each key. */
export interface Act {
  readonly key: string
  readonly gesture: Gesture
  readonly ms: number
  /** How far off its target stands in stage units, if not across the gap. */
  readonly distance?: number | undefined
}

interface ActorProps {
  kit: Kit
  side: Side
  facing: Facing
  x: number
  /** How far off the opponent stands. */
  gap: number
  /** How many ranks behind the front it stands. */
  depth?: number | undefined
  bearing: Bearing
  act?: Act | undefined
  /** How many times faster than usual it moves to a new place or bearing. */
  pace?: number | undefined
}

const SETTLING_MS = 250

/** A figure that moves by itself to where it is told to stand. */
export function Actor({ kit, side, facing, x, gap, depth = 0, bearing, act, pace = 1 }: ActorProps) {
  const model = useModel(kit, side)
  const rest = useMemo(() => ({ ...restingPose(model, bearing, gap), x, depth }), [model, bearing, gap, x, depth])
  const [{ puppet, frame }] = useState(() => ({ puppet: new Puppet(model, rest), frame: frameOf(model, rest, facing) }))
  const effects = useMemo(() => <Effects model={model} />, [model])
  const figure = useRef<SVGGElement>(null)
  // What happened before the figure was drawn is not acted out.
  const acted = useRef(act?.key)

  useLayoutEffect(() => {
    if (figure.current) puppet.attach(figure.current, model, facing)
  }, [puppet, model, facing])
  useLayoutEffect(() => puppet.settle(rest, SETTLING_MS / pace), [puppet, rest, pace])
  useLayoutEffect(() => {
    if (!act || act.key === acted.current) return
    acted.current = act.key
    puppet.act(act.gesture, act.ms, act.distance ?? gap)
  }, [puppet, act, gap])
  useEffect(() => {
    const rest = () => puppet.rest()
    document.addEventListener('visibilitychange', rest)
    return () => {
      document.removeEventListener('visibilitychange', rest)
      rest()
    }
  }, [puppet])

  return (
    <Figure ref={figure} model={model} frame={frame}>
      {effects}
    </Figure>
  )
}
