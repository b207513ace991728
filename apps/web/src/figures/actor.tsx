import type { Side } from '@holmgang/rules'
import { use, useEffect, useEffectEvent, useId, useLayoutEffect, useMemo, useRef, useState } from 'react'
import type { Gesture } from '../contract/cue'
import type { Kit } from '../contract/kit'
import { CurrentEasel } from './canvas/live-arena'
import { type Facing, Figure, frameOf } from './figure'
import { Effects } from './motion/effects'
import { Puppet } from './motion/puppet'
import { showingOf } from './motion/showing'
import { type Bearing, restingPose } from './motion/stances'
import { useModel } from './use-model'

export type { Bearing }

export interface Act {
  readonly gesture: Gesture
  /** When it begins, by `performance.now()`. */
  readonly at: number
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
  acts: readonly Act[]
  /** How many times faster than usual it moves to a new place or bearing. */
  pace?: number | undefined
}

const SETTLING_MS = 250

/** A figure that moves by itself to where it is told to stand. */
export function Actor({ kit, side, facing, x, gap, depth = 0, bearing, acts, pace = 1 }: ActorProps) {
  const model = useModel(kit, side)
  const rest = useMemo(() => ({ ...restingPose(model, bearing, gap), x, depth }), [model, bearing, gap, x, depth])
  const [{ puppet, frame }] = useState(() => ({ puppet: new Puppet(model, rest), frame: frameOf(model, rest, facing) }))
  const effects = useMemo(() => <Effects model={model} />, [model])
  const figure = useRef<SVGGElement>(null)
  const easel = use(CurrentEasel)
  const id = useId()

  useLayoutEffect(() => {
    if (figure.current) puppet.attach(showingOf(figure.current, id, easel), model, facing)
    return () => easel?.send({ type: 'remove', figure: id })
  }, [puppet, model, facing, id, easel])
  useLayoutEffect(() => puppet.settle(rest, SETTLING_MS / pace), [puppet, rest, pace])

  // Its target may have moved by then, so an act is looked up when it is due.
  const perform = useEffectEvent((place: number) => {
    const act = acts[place]
    if (act) puppet.act(act.gesture, act.ms, act.distance ?? gap)
  })
  const times = JSON.stringify(acts.map(({ at }) => at))
  useEffect(() => {
    const timers = (JSON.parse(times) as number[]).map((at, place) =>
      setTimeout(() => perform(place), at - performance.now()),
    )
    return () => timers.forEach(clearTimeout)
  }, [times])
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
