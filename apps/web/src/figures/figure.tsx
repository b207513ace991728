import type { Side } from '@holmgang/rules'
import { memo, type ReactNode, type Ref } from 'react'
import { Beast } from './beast/beast'
import { beastFrame } from './beast/skeleton'
import { oval, point, polygon, rounded, times } from './geometry'
import { SIDE_COLOURS } from './look/colours'
import { isBeast } from './look/whole-look'
import type { Model } from './model'
import type { Pose } from './motion/pose'
import { type Frame, Joint, Painting } from './paint'
import { Person } from './person/person'
import { personFrame } from './person/skeleton'

export type Facing = 1 | -1

/** A figure is drawn facing right, and mirrored to face left. */
export function frameOf(model: Model, pose: Pose, facing: Facing): Frame {
  const scale = rounded(model.scale * (1 - pose.depth * 0.06))
  const isLong = isBeast(model.look.folk)
  const breadth = isLong ? 1.5 : (model.body.leg + model.body.shoulders) / 66
  return {
    figure: `translate(${point(pose.x, pose.depth * -9)})scale(${facing * scale} ${scale})`,
    sprung: `translate(${rounded(pose.advance)})`,
    shadow: `translate(${isLong ? -26 : 0})scale(${rounded(breadth + pose.fallen * 0.45)} 1)`,
    ...(isLong ? beastFrame(model, pose) : personFrame(model, pose)),
  }
}

/** The heroes stand in a smooth ring and the enemies in a jagged one, so that sides are not told by colour alone. */
const RINGS: Readonly<Record<Side, string>> = {
  heroes: oval(0, 1, 66, 10) + oval(0, 0.4, 60, 7),
  enemies:
    polygon(
      times(32, (corner) => {
        const [turn, out] = [(corner * Math.PI) / 16, corner % 2 ? 0 : 1]
        return point(Math.cos(turn) * (61 + out * 15), 1 + Math.sin(turn) * (7.6 + out * 7))
      }),
    ) + oval(0, 0.6, 58, 6.4),
}

interface FigureProps {
  model: Model
  /** It is drawn in this frame. An actor moves the joints from there, and never draws again. */
  frame: Frame
  ref?: Ref<SVGGElement>
  /** What goes with the figure's place, such as the arc of a blow. */
  children?: ReactNode
}

export const Figure = memo(({ model, frame, ref, children }: FigureProps) => (
  <g
    ref={ref}
    className="figure"
    data-joint="figure"
    data-side={model.side}
    data-folk={model.look.folk}
    data-shape={model.shape}
    transform={frame.figure}
  >
    <Painting frame={frame}>
      <Joint name="sprung">
        <Joint name="shadow">
          <ellipse cy={1} rx={62} ry={8} fill="#0b0806" fillOpacity={0.45} />
          {model.side && (
            <path
              d={RINGS[model.side]}
              fill={SIDE_COLOURS[model.side]}
              fillRule="evenodd"
              stroke="#17110d"
              strokeOpacity={0.5}
            />
          )}
        </Joint>
        {isBeast(model.look.folk) ? (
          <Beast model={model} />
        ) : (
          <Joint name="body">
            <Person model={model} />
          </Joint>
        )}
      </Joint>
      {children}
    </Painting>
  </g>
))
