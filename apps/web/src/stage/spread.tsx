import type { FightView } from '@holmgang/protocol'
import type { FighterId, Side } from '@holmgang/rules'
import { AnimatePresence, motion } from 'framer-motion'
import type { ReactNode } from 'react'
import { LANDS_AT } from '../show/cue'
import '../show/sound/player'
import { useRoster } from '../table/roster'
import { Banner, Changes, Note } from './banners'
import { PlayedCards } from './played-cards'
import { Rolls } from './rolls'
import { timing } from './timing'
import type { Staging } from './use-stage'
import './spread.css'

interface SpreadProps {
  fight: FightView
  staging: Staging
  /** The side that stands to the left. */
  left: Side
  /** Those whose cards toward each other are shown. */
  among: readonly FighterId[]
  /** Where a fighter stands, from −1 at the left edge to 1 at the right. */
  placeOf(fighter: FighterId): number | undefined
  /** The system's own. */
  children?: ReactNode
}

/** All that lies over the figures: cards, dice, banners and rising numbers. The words beside the stage say the same. */
export function Spread({ fight, staging, left, among, placeOf, children }: SpreadProps) {
  const roster = useRoster()
  const { spread, begun, cue, pace } = staging
  const sideOf = (id: FighterId | undefined) => roster[id ?? '']?.side
  const seats = { sideOf, wayOf: (id: FighterId) => (sideOf(id) === left ? -1 : 1) as -1 | 1 }
  const banner = cue?.banner && cue
  const flash = cue?.sound === 'wound' && cue

  return (
    <div className="spread" data-cue={cue?.name} data-key={cue?.key} aria-hidden>
      {children}
      <AnimatePresence>
        {banner && banner.banner?.tone !== 'blood' && (
          <motion.div
            key={banner.key}
            className="rays"
            initial={{ opacity: 0 }}
            animate={{ opacity: 1 }}
            exit={{ opacity: 0 }}
            transition={timing(250, pace)}
          />
        )}
      </AnimatePresence>
      {flash && (
        <motion.div
          key={flash.key}
          className="flash"
          initial={{ opacity: 0 }}
          animate={{ opacity: [0, 1, 0] }}
          transition={timing(flash.ms * (1 - LANDS_AT), pace, { delay: (flash.ms * LANDS_AT) / 1000 / pace })}
        />
      )}
      <Rolls staging={staging} seats={seats} />
      <PlayedCards fight={fight} staging={staging} among={among} seats={seats} />
      {spread.note?.banner && spread.note !== cue && <Note banner={spread.note.banner} seats={seats} />}
      <AnimatePresence>
        {begun.flatMap((each) =>
          (each.changes ?? []).map((change) => (
            <Changes
              key={`${each.key} ${change.fighter}`}
              cue={each}
              change={change}
              place={placeOf(change.fighter)}
              pace={pace}
            />
          )),
        )}
        {banner && <Banner key={banner.key} cue={banner} seats={seats} pace={pace} />}
      </AnimatePresence>
    </div>
  )
}
