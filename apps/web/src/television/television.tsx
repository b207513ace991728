import type { FightView, TableView } from '@holmgang/protocol'
import { AnimatePresence, MotionConfig } from 'framer-motion'
import { type ReactNode, Suspense, use, useEffect, useState } from 'react'
import { useScreens } from '../contract/screens'
import { Backdrop } from '../figures/arena'
import { useInterest, useShow } from '../show/use-show'
import { loadWords } from '../show/words'
import { useHighlights } from '../stage/use-highlights'
import { useTable } from '../table/store'
import { useAfter } from '../ui/use-after'
import { Invitation } from './invitation'
import { Lobby } from './lobby'
import { Screen } from './screen'
import { Entrance, Versus } from './versus'
import { Victory } from './victory'

const VERSUS_MS = 3200
/** The winner is seen on the stage for this long, before the victory takes its place. */
const LAST_BLOW_MS = 2200

/** The frame of what a room watches. */
export function Television({ children }: { children: ReactNode }) {
  use(loadWords())
  return (
    <MotionConfig reducedMotion="user">
      <div className="television">
        <Suspense>{children}</Suspense>
      </div>
    </MotionConfig>
  )
}

/** At most tables: the lobby, and then each fight and its aftermath. */
export function TableShow({ view, aftermath }: { view: TableView; aftermath: ReactNode }) {
  const { fight, name, inviting, code } = view
  // A screen that is switched on in the middle of a fight starts at the present.
  const [found] = useState(fight?.number)
  if (!fight && !view.aftermath) return <Lobby view={view} />
  return (
    <>
      {fight ? (
        <Fight key={fight.number} fight={fight} title={name} isNew={fight.number !== found} />
      ) : (
        <Screen name="aftermath-screen">
          <Backdrop />
          {aftermath}
        </Screen>
      )}
      <AnimatePresence>{inviting && code && <Invitation code={code} />}</AnimatePresence>
    </>
  )
}

interface FightProps {
  fight: FightView
  title: string
  isNew: boolean
  /** Bars that stand over the stage. */
  children?: ReactNode
}

/** From its versus screen to its victory. */
export function Fight({ fight, title, isNew, children }: FightProps) {
  const { Watch, coach } = useScreens()
  const highlights = useHighlights()
  const isLive = useTable((table) => !!table.fresh)
  const isOver = useAfter(isLive ? LAST_BLOW_MS : 0, !!fight.outcome)
  const isOpening = useOpening(isNew)
  const cue = useShow(({ isOn, cues, begun }) =>
    isOn && cues[begun - 1]?.name === 'entrance' ? cues[begun - 1] : undefined,
  )
  useInterest((cues) => cues.some(({ name }) => name === 'entrance'))

  return (
    <>
      {isOver && fight.outcome ? (
        <Victory outcome={fight.outcome} highlights={highlights} />
      ) : (
        <Suspense>
          <div className="gauges">
            <Suspense>{coach && <coach.Chance fight={fight} />}</Suspense>
            {children}
          </div>
          <Watch fight={fight} />
        </Suspense>
      )}
      <AnimatePresence>
        {isOpening && <Versus key="versus" title={title} />}
        {cue && <Entrance key={cue.key} fighters={cue.about} />}
      </AnimatePresence>
    </>
  )
}

/** It ends by itself, at a tap or a key, or when the first round will not wait. */
function useOpening(isNew: boolean): boolean {
  const [isOpening, setOpening] = useState(isNew)
  const isShowing = useShow(({ isOn }) => isOn)
  if (isShowing && isOpening) setOpening(false)
  useEffect(() => {
    const ended = new AbortController()
    const end = () => setOpening(false)
    const timer = setTimeout(end, VERSUS_MS)
    for (const type of ['click', 'keydown']) window.addEventListener(type, end, { signal: ended.signal })
    return () => {
      ended.abort()
      clearTimeout(timer)
    }
  }, [])
  return isOpening
}
