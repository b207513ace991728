import { LIMITS, type TableView } from '@holmgang/protocol'
import { useEffect, useLayoutEffect, useState } from 'react'
import { useShow } from '../../show/use-show'
import { director, leaveTable } from '../../table/store'
import { placeOf, type Reel, type Stop, stepAt } from './reel'

const SPEEDS = [1, 2, 4]
/** Once a step has been acted out, a pause, and time for each line to be read. */
const STEP_MS = 400
const LINE_MS = 300
const MOST_LINES = 5

export interface Projector {
  readonly place: number
  readonly stop: Stop
  readonly isPlaying: boolean
  readonly speed: number
  /** Stops playing. */
  goTo(place: number): void
  playOrPause(): void
  nextSpeed(): void
}

/** Shows a reel's places to the screens that show a live fight, by standing in for the table. */
export function useProjector(reel: Reel, step: number): Projector {
  const end = reel.stops.length - 1
  // A step is acted out only when it is reached from the one before it.
  const [{ place, isActed }, setShown] = useState({ place: placeOf(reel, step), isActed: false })
  const [wantsToPlay, setWantsToPlay] = useState(false)
  const [speed, setSpeed] = useState(1)
  const isPlaying = wantsToPlay && place < end
  const stop = reel.stops[place] as Stop

  const isShowing = useShow(({ isOn }) => isOn)

  // biome-ignore lint/correctness/useExhaustiveDependencies: a new speed is for the next step.
  useLayoutEffect(() => {
    const passed = reel.stops.slice(Math.max(0, place + 1 - LIMITS.storyTail), place + 1)
    const story = passed.flatMap(({ passage }) => passage ?? [])
    const fresh = isActed ? stop.passage : undefined
    director.skip()
    director.receive({ status: 'connecting', unacknowledged: [], view: viewOf(reel, stop), story, fresh }, speed)
  }, [reel, place, stop, isActed])
  useLayoutEffect(() => leaveTable, [])

  useEffect(() => {
    if (!isPlaying || isShowing) return
    const wait = isActed ? STEP_MS + LINE_MS * Math.min(stop.lines.length, MOST_LINES) : STEP_MS
    const timer = setTimeout(() => setShown({ place: place + 1, isActed: true }), wait / speed)
    return () => clearTimeout(timer)
  }, [isPlaying, isShowing, isActed, place, stop, speed])

  useEffect(() => {
    // A reload comes back to the same place. Safari throws if the address changes too often, so this waits for a rest.
    const timer = setTimeout(
      () => history.replaceState(history.state, '', `${location.pathname}?step=${stepAt(reel, place)}`),
      400,
    )
    return () => clearTimeout(timer)
  }, [reel, place])

  return {
    ...{ place, stop, isPlaying, speed },
    goTo(wanted) {
      const next = Math.max(0, Math.min(end, wanted))
      setWantsToPlay(false)
      if (next !== place) setShown({ place: next, isActed: next === place + 1 })
    },
    playOrPause() {
      if (place === end) setShown({ place: 0, isActed: false })
      setWantsToPlay(!isPlaying)
    },
    nextSpeed: () => setSpeed(SPEEDS[SPEEDS.indexOf(speed) + 1] ?? 1),
  }
}

function viewOf({ replay: { name, number, system, backdrop } }: Reel, { frame, followed }: Stop): TableView {
  const { scene, outcome } = frame
  const roster = Object.entries(frame.roster).map(([id, fighter]) => [id, { ...fighter, player: 'gm' }])
  const idle = { waiting: [], prompts: [], halted: [], rewound: [], requests: {} }
  const fight = { number, system, scene, outcome, spotlight: followed, ...idle }
  return { name, system, backdrop, roster: Object.fromEntries(roster), rolls: [], odds: false, fight }
}
