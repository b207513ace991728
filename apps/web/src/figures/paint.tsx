import { createContext, type ReactNode, type SVGProps, use, useId } from 'react'
import { INK } from './look/colours'
import { MAIL, ROUND, SHADOW, SIDE } from './shading'

/** For each joint its transform, and for each part that bends its path. */
export type Frame = Readonly<Record<string, string>>

export const HIDDEN = 'scale(0)'

const Canvas = createContext<{ id: string; frame: Frame }>({ id: '', frame: {} })

/** The shading and the mail that parts are painted with, and the frame that their joints start in. */
export function Painting({ frame, children }: { frame: Frame; children: ReactNode }) {
  const id = useId()
  const stopsOf = ({ stops }: typeof ROUND | typeof SIDE) =>
    stops.map(([offset, opacity]) => (
      <stop key={offset} offset={offset} stopColor={`rgb(${SHADOW})`} stopOpacity={opacity} />
    ))
  return (
    <Canvas value={{ id, frame }}>
      <defs>
        <radialGradient id={`${id}round`} {...ROUND.circle}>
          {stopsOf(ROUND)}
        </radialGradient>
        <linearGradient id={`${id}side`}>{stopsOf(SIDE)}</linearGradient>
        <pattern id={`${id}mail`} width={MAIL.width} height={MAIL.height} patternUnits="userSpaceOnUse">
          <Line d={MAIL.d} colour={MAIL.colour} width={MAIL.line} />
        </pattern>
      </defs>
      <g strokeLinecap="round" strokeLinejoin="round" paintOrder="stroke" pointerEvents="none">
        {children}
      </g>
    </Canvas>
  )
}

export const useMail = () => `url(#${use(Canvas).id}mail)`

/** A rigid part. It is drawn once, and a frame only moves it. */
export function Joint({ name, children }: { name: string; children: ReactNode }) {
  return (
    <g data-joint={name} transform={use(Canvas).frame[name] ?? HIDDEN}>
      {children}
    </g>
  )
}

/** A part whose outline each frame gives anew. */
export function Bending({ name, ...paint }: SVGProps<SVGPathElement> & { name: string }) {
  return <path data-joint={name} data-bends d={use(Canvas).frame[name]} {...paint} />
}

export const OUTLINED = { stroke: INK, strokeWidth: 1.8 }

interface CelProps {
  d: string
  fill: string
  /** A gradient with a hard edge stands in for a clipped shadow, which would be too slow to move. */
  shade?: 'round' | 'side' | undefined
  mail?: boolean
  /** For small parts, which a full outline would drown. */
  fine?: boolean
}

/** Flat colour, one tone of shadow and an ink line. */
export function Cel({ d, fill, shade, mail, fine }: CelProps) {
  const { id } = use(Canvas)
  return (
    <>
      <path d={d} fill={fill} stroke={INK} strokeWidth={fine ? 1.1 : OUTLINED.strokeWidth} />
      {mail && <path d={d} fill={`url(#${id}mail)`} />}
      {shade && <path d={d} fill={`url(#${id}${shade})`} />}
    </>
  )
}

export function Line({
  d,
  colour,
  width = 1,
  opacity,
}: {
  d: string
  colour: string
  width?: number
  opacity?: number
}) {
  return <path d={d} fill="none" stroke={colour} strokeWidth={width} strokeOpacity={opacity} />
}

/** A line with an ink edge, such as a strap. */
export function Band({ d, colour, width }: { d: string; colour: string; width: number }) {
  return (
    <>
      <Line d={d} colour={INK} width={width + 1.6} />
      <Line d={d} colour={colour} width={width} />
    </>
  )
}
