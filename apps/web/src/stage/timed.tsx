import { NativeAnimation } from 'framer-motion'
import { type ComponentProps, createContext, use, useLayoutEffect, useRef } from 'react'
import { CALM } from '../ui/entrance'

/** The show that is on the stage. With none, everything lies still where it ended. */
export const Clock = createContext<{ readonly beganAt: number; readonly pace: number } | undefined>(undefined)

/** A value at each of some times, in ms from the start of the show. */
export type Track<Value> = readonly (readonly [at: number, value: Value])[]

export interface Tracks {
  readonly opacity?: Track<number> | undefined
  readonly transform?: Track<string> | undefined
}

const FADE_MS = 140

/** Either end may be left out: for what was there before the show, and for what stays after it. */
export function between(from: number | undefined, until?: number): Track<number> {
  const fade = (at: number | undefined, to: number): Track<number> =>
    at === undefined
      ? []
      : [
          [at, 1 - to],
          [at + FADE_MS, to],
        ]
  return [...fade(from, 1), ...fade(until && Math.max(until, (from ?? 0) + FADE_MS), 0)]
}

/** With reduced motion, a move is made at once. */
function jumping<Value>(track: Track<Value>): Track<Value> {
  return track.flatMap((key, place) => [key, [key[0], (track[place + 1] ?? key)[1]] as const])
}

/**
 * An element whose whole part in a show is handed to the browser as the show begins. The compositor then plays it,
 * so a slow phone has no work to do at each cue.
 */
export function Timed({ opacity, transform, style, ...span }: ComponentProps<'span'> & Tracks) {
  const element = useRef<HTMLSpanElement>(null)
  const clock = use(Clock)
  const tracks = JSON.stringify({ opacity, transform })

  useLayoutEffect(() => {
    if (!clock || !element.current) return
    const playing = Object.entries<Track<string>>(JSON.parse(tracks)).flatMap(([name, given]) => {
      const track = name === 'transform' && CALM.matches ? jumping(given) : given
      const [[from = 0] = [], [to = 0] = []] = [track[0], track.at(-1)]
      if (to <= from) return []
      const [delay, duration] = [from, to - from].map((ms) => ms / clock.pace) as [number, number]
      const times = track.map(([at]) => (at - from) / (to - from))
      const ease = track.map(() => (name === 'transform' ? ('backOut' as const) : ('linear' as const)))
      const keyframes = track.map(([, value]) => value)
      return new NativeAnimation({
        element: element.current as HTMLElement,
        name,
        keyframes,
        delay,
        duration,
        times,
        ease,
      })
    })
    for (const each of playing) each.startTime = clock.beganAt
    return () => {
      for (const each of playing) each.cancel()
    }
  }, [clock, tracks])

  return (
    <span
      ref={element}
      style={{ ...style, opacity: opacity?.at(-1)?.[1], transform: transform?.at(-1)?.[1] }}
      {...span}
    />
  )
}
