import { type Frame, type FrameFighter, type Passage, patched, type Replay } from '@holmgang/protocol'
import type { FighterId } from '@holmgang/rules'
import type { SystemScreens } from '../../contract/screens'
import type { Tally } from '../../contract/tally'
import { type StoryLine, tellPassage } from '../../story/chapters'
import { inOrder } from '../../table/roster'

/** A place on the slider. The first has no passage. */
export interface Stop {
  readonly frame: Frame
  readonly passage?: Passage
  readonly lines: readonly StoryLine[]
  /** Whom the stage follows. */
  readonly followed?: FighterId | undefined
  /** In the system's own kind of time, such as "Round 4". */
  readonly moment: string
}

/** A replay, unrolled so that any place in it can be shown at once. */
export interface Reel {
  readonly replay: Replay
  readonly screens: SystemScreens
  readonly tally: Tally
  readonly stops: readonly Stop[]
  readonly last: Frame
  /** As they ended, the heroes first. */
  readonly cast: readonly FrameFighter[]
  /** The places at which a round, a second or a post begins. */
  readonly rounds: readonly number[]
}

export function reelOf(replay: Replay, screens: SystemScreens, tally: Tally): Reel {
  let stop: Stop = { frame: replay.first, lines: [], moment: screens.moment(replay.first.scene) }
  const stops = [stop]
  const rounds = [0]
  let round = stop.moment
  for (const { passage, patch } of replay.steps) {
    const frame = patch ? patched(stop.frame, patch) : stop.frame
    const lines = tellPassage(passage, screens, (id) => frame.roster[id]?.name ?? '?')
    const followed = lines.findLast(({ about }) => about?.length)?.about?.[0] ?? stop.followed
    stop = { frame, passage, lines, followed, moment: screens.moment(frame.scene, followed) }
    // Where sub-fights keep their own time, it is the one that is furthest on that counts.
    const furthest = screens.moment(frame.scene)
    if (furthest !== round) rounds.push(stops.length)
    round = furthest
    stops.push(stop)
  }
  const cast = inOrder(stop.frame.roster).sort(
    (one, other) => Number(other.side === 'heroes') - Number(one.side === 'heroes'),
  )
  return { replay, screens, tally, stops, last: stop.frame, cast, rounds }
}

/** A link names a passage, which keeps its number whatever is undone. One that is gone gives the place before it. */
export function placeOf({ stops }: Reel, step: number): number {
  return Math.max(
    0,
    stops.findLastIndex(({ passage }) => passage && passage.number <= step),
  )
}

export function stepAt({ stops, replay }: Reel, place: number): number {
  return stops[place]?.passage?.number ?? replay.earlier ?? 0
}
