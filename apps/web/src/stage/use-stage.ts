import type { Passage, TableView } from '@holmgang/protocol'
import type { FighterId } from '@holmgang/rules'
import { useCallback, useMemo, useState } from 'react'
import { type Cue, isAbout, type KeyedCue, type Script } from '../contract/cue'
import type { Act } from '../figures/actor'
import { cuesOf } from '../show/script'
import { useInterest, useShow } from '../show/use-show'
import { useStory } from '../story/chapters'
import { director, useTable } from '../table/store'

/** The cues of the story's passages that have not been undone. */
export function useStoryCues(script: Script): readonly KeyedCue[] {
  const story = useTable((table) => table.story)
  const { undone } = useStory()
  return useMemo(() => {
    const view = useTable.getState().view as TableView
    return story.flatMap((passage) => (undone.has(passage.number) ? [] : cuesOf(script, passage, view)))
  }, [script, story, undone])
}

/** It is the same object from the start of a show to its end, so that the stage is not drawn again meanwhile. */
export interface Staging {
  /** What came before, since the cards were last laid. */
  readonly past: readonly KeyedCue[]
  /** The show that is on, or that has just been and may have a banner still fading. */
  readonly cues: readonly KeyedCue[]
  readonly clock: { readonly beganAt: number; readonly pace: number } | undefined
  readonly isOn: boolean
}

const NONE: readonly KeyedCue[] = []

/** Has whatever concerns these fighters acted out. */
export function useStage(script: Script, fighters: readonly FighterId[]): Staging {
  const scripted = useCallback(
    (passage: Passage, before: TableView, final: TableView) => cuesOf(script, passage, final, before),
    [script],
  )
  useInterest((cues) => cues.some((cue) => cue.ms > 0 && isAbout(cue, fighters)), scripted)

  const story = useStoryCues(script)
  // A show that was over when this stage came is not played again.
  const [missed] = useState(() => !director.show.getState().isOn && director.show.getState().cues)
  const shown = useShow(({ cues }) => (cues !== missed && cues.some((cue) => isAbout(cue, fighters)) ? cues : NONE))
  const isOn = useShow((show) => show.isOn && show.cues === shown)
  const clock = useMemo(() => (shown === NONE ? undefined : director.show.getState()), [shown])
  const who = fighters.join()

  return useMemo(() => {
    const isOwn = (cue: Cue) => isAbout(cue, who.split(','))
    const [inStory, own] = [story.filter(isOwn), shown.filter(isOwn)]
    const cues = isOn || inStory.at(-1) === own.at(-1) ? own : NONE
    const before = inStory.filter((cue) => !cues.includes(cue))
    const past = before.slice(
      Math.max(
        0,
        before.findLastIndex(({ cards }) => cards),
      ),
    )
    return { past, cues, clock: cues.length > 0 ? clock : undefined, isOn }
  }, [story, shown, who, clock, isOn])
}

const isClash = ({ throws, name }: Cue) => !!throws || name === 'blow'

/** Whose blow hangs in the air between two shows, as when it waits for real dice. */
export function threatIn({ past, cues, isOn }: Staging): FighterId | undefined {
  return [...past, ...(isOn ? [] : cues)].findLast(isClash)?.threat
}

/** The two of the latest blow, or of the first in a show that has begun. */
export function useClash({ past, cues, isOn }: Staging): FighterId[] {
  return useShow((show) => {
    const begun = isOn ? cues.filter((cue) => show.cues.indexOf(cue) < show.begun) : cues
    return (begun.findLast(isClash) ?? cues.find(isClash) ?? past.findLast(isClash))?.about.join() ?? ''
  }).split(',')
}

/** What a fighter does in the show. `xOf` says where the others stand, for a missile to fly to. */
export function actsOf(
  { cues, clock, isOn }: Staging,
  fighter: FighterId,
  xOf: (id: FighterId) => number | undefined,
): Act[] {
  if (!clock || !isOn) return []
  return cues.flatMap(({ gestures, about, at, ms }) => {
    const gesture = gestures?.[fighter]
    const [from = 0, to = 0] = about.map(xOf)
    return gesture
      ? { gesture, at: clock.beganAt + at / clock.pace, ms: ms / clock.pace, distance: Math.abs(to - from) }
      : []
  })
}

/** Something that lies on the stage from one cue to a later one. */
export interface Stay<Thing> {
  readonly key: string
  readonly thing: Thing
  /** The times of the cues that have it. There are none if it lay there before the show. */
  readonly times: readonly number[]
  /** Left out if it stays. */
  readonly until?: number | undefined
}

/** Each thing that `thingOf` finds stays until another comes, or until a cue that `ends` it. */
export function staysOf<Thing>(
  { past, cues, isOn }: Staging,
  thingOf: (cue: KeyedCue) => Thing | undefined,
  ends: (cue: KeyedCue, thing: Thing) => boolean,
): Stay<Thing>[] {
  const stays: { key: string; thing: Thing; times: number[]; until?: number }[] = []
  for (const cue of [...past, ...cues]) {
    const isLive = cues.includes(cue)
    const thing = thingOf(cue)
    const open = stays.at(-1)?.until === undefined ? stays.at(-1) : undefined
    if (open && open.thing !== thing && (thing || ends(cue, open.thing))) {
      if (isLive && isOn) open.until = cue.at
      else stays.pop()
    }
    if (thing && open?.thing !== thing) stays.push({ key: cue.key, thing, times: [] })
    if (thing && isLive) stays.at(-1)?.times.push(cue.at)
  }
  return stays
}
