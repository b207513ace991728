import { type ReactNode, useLayoutEffect, useRef, useState } from 'react'

/** Where a value on each axis is, in pixels. */
export interface Scales {
  x(value: number): number
  y(value: number): number
}

export interface Axis {
  readonly title?: string
  readonly most: number
  readonly step: number
  tick(value: number): string
}

interface ChartProps {
  /** The text alternative. */
  label: string
  height: number
  across: Axis
  up: Axis
  children(scales: Scales): ReactNode
}

const EDGE = { left: 44, right: 16, top: 20, bottom: 38 }

const ticksOf = ({ most, step }: Axis) => Array.from({ length: Math.floor(most / step) + 1 }, (_, at) => at * step)

/** Two axes from zero. It is drawn at its true width, so that its text keeps its size on a narrow screen. */
export function Chart({ label, height, across, up, children }: ChartProps) {
  // WebKit measures an svg by what is drawn in it, so it is the box around it that is watched.
  const box = useRef<HTMLDivElement>(null)
  const [width, setWidth] = useState(600)
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setWidth(entry.contentRect.width))
    if (box.current) observer.observe(box.current)
    return () => observer.disconnect()
  }, [])

  const x = (value: number) => EDGE.left + ((width - EDGE.left - EDGE.right) * value) / across.most
  const y = (value: number) => height - EDGE.bottom - ((height - EDGE.top - EDGE.bottom) * value) / up.most
  return (
    <div ref={box}>
      <svg className="lab-chart" height={height} role="img" aria-label={label}>
        {ticksOf(up).map((value) => (
          <g key={value}>
            <line className="rule" x1={x(0)} x2={x(across.most)} y1={y(value)} y2={y(value)} />
            <text x={x(0) - 6} y={y(value) + 4} textAnchor="end">
              {up.tick(value)}
            </text>
          </g>
        ))}
        {ticksOf(across).map((value) => (
          <text key={value} x={x(value)} y={y(0) + 16} textAnchor="middle">
            {across.tick(value)}
          </text>
        ))}
        <text x={x(across.most / 2)} y={height - 4} textAnchor="middle">
          {across.title}
        </text>
        {children({ x, y })}
      </svg>
    </div>
  )
}
