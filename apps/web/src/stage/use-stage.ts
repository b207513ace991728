import type { Passage, TableView } from '@holmgang/protocol'
import type { FighterId } from '@holmgang/rules'
import { useCallback, useMemo } from 'react'
import type { Act } from '../figures/actor'
import { isAbout, type KeyedCue } from '../show/cue'
import { cuesOf, type Script } from '../show/script'
import { useInterest, useShow } from '../show/use-show'
import { useStory } from '../story/chapters'
import { useTable } from '../table/store'

/** What lies on the table. Each part is the cue that put it there. */
export interface Spread {
  readonly cards?: KeyedCue | undefined
  readonly isTurned?: boolean
  readonly read?: KeyedCue | undefined
  /** The cue that threw them, and the latest that added to them. */
  readonly thrown?: KeyedCue | undefined
  readonly dice?: KeyedCue | undefined
  readonly damage?: KeyedCue | undefined
  readonly note?: KeyedCue | undefined
  /** The latest blow, be it still in the air. */
  readonly clash?: KeyedCue | undefined
}

function after(spread: Spread, cue: KeyedCue): Spread {
  if (cue.cards) return { cards: cue }
  const isThrown = cue.name === 'dice'
  const keepsNote = !isThrown || spread.note === spread.read
  return {
    cards: spread.cards,
    isTurned: spread.isTurned || cue.name === 'flip',
    read: cue.reads ? cue : spread.read,
    thrown: isThrown ? cue : spread.thrown,
    dice: cue.throws ? cue : spread.dice,
    damage: cue.damage ? cue : isThrown ? undefined : spread.damage,
    note: cue.banner?.stays ? cue : keepsNote ? spread.note : undefined,
    clash: cue.throws || cue.name === 'blow' ? cue : spread.clash,
  }
}

/** The cues of the story's passages that have not been undone. */
export function useStoryCues(script: Script): readonly KeyedCue[] {
  const story = useTable((table) => table.story)
  const { undone } = useStory()
  return useMemo(() => {
    const view = useTable.getState().view as TableView
    return story.flatMap((passage) => (undone.has(passage.number) ? [] : cuesOf(script, passage, view)))
  }, [script, story, undone])
}

export interface Staging {
  readonly spread: Spread
  /** Those of this stage's cues that have begun, while a show is on. */
  readonly begun: readonly KeyedCue[]
  readonly cue: KeyedCue | undefined
  readonly pace: number
  /** What a fighter does just now. `xOf` says where the others stand, for a missile to fly to. */
  actOf(fighter: FighterId, xOf: (id: FighterId) => number | undefined): Act | undefined
}

/** Has whatever concerns these fighters acted out, and says how far that has come. */
export function useStage(script: Script, fighters: readonly FighterId[]): Staging {
  const scripted = useCallback(
    (passage: Passage, before: TableView, final: TableView) => cuesOf(script, passage, final, before),
    [script],
  )
  useInterest((cues) => cues.some((cue) => cue.ms > 0 && isAbout(cue, fighters)), scripted)

  const isOwn = (cue: KeyedCue) => isAbout(cue, fighters)
  const past = useStoryCues(script)
  const who = fighters.join()
  const left = useMemo(() => past.filter((cue) => isAbout(cue, who.split(','))).reduce(after, {}), [past, who])
  // On a dashboard, another sub-fight's show leaves this stage alone.
  const show = useShow((whole) => (whole.isOn && whole.cues.some(isOwn) ? whole : undefined))
  const begun = show?.cues.slice(0, show.begun).filter(isOwn) ?? []
  const cue = begun.at(-1)
  const pace = show?.pace ?? 1

  return {
    spread: begun.reduce(after, left),
    begun,
    cue,
    pace,
    actOf(fighter, xOf) {
      const gesture = cue?.gestures?.[fighter]
      if (!cue || !gesture) return undefined
      const [from = 0, to = 0] = cue.about.map(xOf)
      return { key: cue.key, gesture, ms: cue.ms / pace, distance: Math.abs(to - from) }
    },
  }
}
