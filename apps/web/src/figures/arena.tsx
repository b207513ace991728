import type { Backdrop as Place } from '@holmgang/rules/engine'
import { type CSSProperties, memo, type ReactNode, useLayoutEffect, useRef } from 'react'
import { useTable } from '../table/store'
import { SCENES } from './backdrops/scenes'
import './arena.css'

interface BackdropProps {
  /** The crowd raises its arms. */
  cheering?: boolean | undefined
  /** Left out, it is the table's. */
  place?: Place | undefined
}

export interface ArenaProps extends BackdropProps {
  /** What the picture shows, in words. */
  label: string
  /** Figures, in stage units. The origin is on the ground, in the middle. */
  children: ReactNode
  /** What lies on the ground, behind the figures. */
  underlay?: ReactNode
  /** What lies over the picture, such as cards and dice. */
  overlay?: ReactNode
  /** Steps back, to take in a crowd. */
  wide?: boolean | undefined
}

/** In stage units. The picture is as large as fits, and stands on the lower edge. */
export const sizeOf = (wide: boolean | undefined) => (wide ? ([780, 272] as const) : ([560, 244] as const))
export const BELOW_GROUND = 22

export function Arena({ label, children, underlay, overlay, wide, ...backdrop }: ArenaProps) {
  const [width, height] = sizeOf(wide)
  const viewBox = `${-width / 2} ${BELOW_GROUND - height} ${width} ${height}`
  return (
    <div className="arena firelit" style={{ '--width': width, '--height': height } as CSSProperties}>
      <Scenery viewBox={viewBox} fit="meet" {...backdrop} />
      {underlay}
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

/** It is shown as an image. As part of the page, its hundreds of shapes would be gone through at every change on the stage. */
const Scenery = memo(
  ({ viewBox, fit, place, cheering = false }: BackdropProps & { viewBox: string; fit: 'meet' | 'slice' }) => {
    const shown = useTable(({ view }) => place ?? view?.backdrop ?? 'islet')
    const Scene = SCENES[shown]
    const [drawing, image] = [useRef<SVGSVGElement>(null), useRef<HTMLImageElement>(null)]
    useLayoutEffect(() => {
      const text = drawing.current && new XMLSerializer().serializeToString(drawing.current)
      if (text && image.current) image.current.src = `data:image/svg+xml,${encodeURIComponent(text)}`
    })
    return (
      <>
        <div hidden>
          <svg
            ref={drawing}
            viewBox={viewBox}
            preserveAspectRatio={`xMidYMax ${fit}`}
            strokeLinecap="round"
            aria-hidden="true"
          >
            <Scene cheering={cheering} />
          </svg>
        </div>
        <img ref={image} className="scenery" data-backdrop={shown} alt="" draggable={false} />
      </>
    )
  },
)
