import type { Backdrop as Place } from '@holmgang/rules/engine/look'
import { memo, type ReactNode } from 'react'
import { useTable } from '../table/store'
import { SCENES } from './backdrops/scenes'
import './arena.css'

interface BackdropProps {
  /** The crowd raises its arms. */
  cheering?: boolean | undefined
  /** Left out, it is the table's. */
  place?: Place | undefined
}

interface ArenaProps extends BackdropProps {
  /** What the picture shows, in words. */
  label: string
  /** Figures, in stage units. The origin is on the ground, in the middle. */
  children: ReactNode
  /** What lies over the picture, such as cards and dice. */
  overlay?: ReactNode
  /** Steps back, to take in a crowd. */
  wide?: boolean | undefined
}

export function Arena({ label, children, overlay, wide, ...backdrop }: ArenaProps) {
  const viewBox = wide ? '-390 -250 780 272' : '-280 -222 560 244'
  return (
    <div className="arena firelit">
      <Scenery viewBox={viewBox} fit="meet" {...backdrop} />
      <svg viewBox={viewBox} preserveAspectRatio="xMidYMax meet" className="cast" role="img" aria-label={label}>
        {children}
      </svg>
      {overlay}
    </div>
  )
}

/** The scenery alone. It fills the nearest positioned element. */
export function Backdrop(props: BackdropProps) {
  return (
    <div className="backdrop">
      <Scenery viewBox="-320 -330 640 360" fit="slice" {...props} />
    </div>
  )
}

const Scenery = memo(
  ({ viewBox, fit, place, cheering = false }: BackdropProps & { viewBox: string; fit: 'meet' | 'slice' }) => {
    const shown = useTable(({ view }) => place ?? view?.backdrop ?? 'islet')
    const Scene = SCENES[shown]
    return (
      <svg
        viewBox={viewBox}
        preserveAspectRatio={`xMidYMax ${fit}`}
        className="scenery"
        data-backdrop={shown}
        strokeLinecap="round"
        aria-hidden="true"
      >
        <Scene cheering={cheering} />
      </svg>
    )
  },
)
