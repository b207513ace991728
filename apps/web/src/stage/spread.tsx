import type { FightView } from '@holmgang/protocol'
import type { FighterId, Side } from '@holmgang/rules'
import { memo, type ReactNode, useLayoutEffect, useMemo, useRef } from 'react'
import '../show/sound/player'
import { useRoster } from '../table/roster'
import { director } from '../table/store'
import { Banners, Changes, Glare } from './banners'
import type { Seats } from './layout'
import { LaidCards, SealedCards } from './played-cards'
import { Rolls } from './rolls'
import { Clock } from './timed'
import type { Staging } from './use-stage'
import './spread.css'

interface SpreadProps {
  fight: FightView
  staging: Staging
  /** The side that stands to the left. */
  left: Side
  /** Those whose cards toward each other are shown. */
  among: readonly FighterId[]
  /** Where a fighter stands, in stage units. */
  xOf(fighter: FighterId): number | undefined
  /** The system's own. */
  children?: ReactNode
}

/** All that lies over the figures: cards, dice, banners and rising numbers. The words beside the stage say the same. */
export function Spread({ fight, staging, left, among, xOf, children }: SpreadProps) {
  const roster = useRoster()
  const seats = useMemo((): Seats => {
    const sideOf = (id: FighterId | undefined) => roster[id ?? '']?.side
    return { sideOf, wayOf: (id) => (sideOf(id) === left ? -1 : 1) }
  }, [roster, left])
  const isCard = (field: string | undefined, fighter: FighterId) => field === 'card' && among.includes(fighter)
  const hasPicked =
    !staging.isOn && fight.prompts.some(({ fighter, fields, answer }) => answer && isCard(fields[0]?.name, fighter))
  const sealed = fight.waiting.flatMap((one) => (one.sealed && isCard(one.for, one.fighter) ? one.fighter : []))

  return (
    <div ref={useCueMark(staging)} className="spread" data-showing={staging.isOn || undefined} aria-hidden>
      {children}
      <Clock value={staging.clock}>
        <Scripted staging={staging} seats={seats} among={hasPicked ? '' : among.join()} />
        <Changes staging={staging} xOf={xOf} />
      </Clock>
      <SealedCards fighters={sealed} seats={seats} />
    </div>
  )
}

const Scripted = memo(({ staging, seats, among }: { staging: Staging; seats: Seats; among: string }) => (
  <>
    <Glare staging={staging} />
    <Rolls staging={staging} seats={seats} />
    <LaidCards staging={staging} among={among.split(',')} seats={seats} />
    <Banners staging={staging} seats={seats} />
  </>
))

/**
 * Marks the cue that is being played, and when it was due, for tests and benchmarks to follow.
 * React is not told, since that would cost a frame.
 */
function useCueMark({ isOn }: Staging) {
  const element = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    const marks = element.current?.dataset
    if (!marks || !isOn) return
    const mark = () => {
      const { cues, begun, beganAt, pace } = director.show.getState()
      const cue = cues[begun - 1]
      if (cue) Object.assign(marks, { cue: cue.name, key: cue.key, due: beganAt + cue.at / pace })
    }
    mark()
    const stop = director.show.subscribe(mark)
    return () => {
      stop()
      delete marks.cue
    }
  }, [isOn])
  return element
}
