import type { FighterId } from '@holmgang/rules'
import { useMemo } from 'react'
import type { HeldWeapon, Wearer } from '../contract/kit'
import { anatomyOf, beastFrontOf } from './beast/skeleton'
import { type Facing, Figure, frameOf } from './figure'
import { isBeast } from './look/whole-look'
import type { Model } from './model'
import { ON_GUARD, type Pose } from './motion/pose'
import { atEase, type Bearing, restingPose } from './motion/stances'
import { upperBodyOf } from './person/skeleton'
import { useModel } from './use-model'

type Crop = 'head' | 'bust' | 'whole'

interface PortraitProps {
  /** One of the table's roster, or someone who is at no table. */
  fighter: FighterId | Wearer
  of: Crop
  facing?: Facing | undefined
  /** Left out, the fighter stands at ease. */
  bearing?: Bearing | undefined
  /** Left out, the one that a fight begins with. */
  weapon?: HeldWeapon | undefined
}

const ARMS_DOWN: Pose = { ...ON_GUARD, height: 0.95, lean: 4, arm: 95, reach: 0.9, farArm: 80, farReach: 0.9 }

/** The middle of a square that holds the crop, and its width, in the figure's own units. */
function squareOf(model: Model, pose: Pose, crop: Crop): readonly [x: number, y: number, width: number] {
  const { look, body } = model
  if (isBeast(look.folk)) {
    const { size, head } = anatomyOf(model)
    const [x, y] = beastFrontOf(model, pose)
    if (crop === 'whole') return [-36 * size, -106 * size, 240 * size]
    return [x - 36 * size * head, y - 6, (crop === 'head' ? 92 : 140) * size * head]
  }
  if (crop === 'whole') return [8, -118, 264]
  const [x, y] = upperBodyOf(model, pose).head
  return crop === 'head' ? [x, y - 1, 66 * body.head] : [x + 4, y + 2, 140 + body.shoulders]
}

/** A still, square picture. It is not read out, so a name belongs beside it. */
export function Portrait({ fighter, of, facing = 1, bearing, weapon }: PortraitProps) {
  const whole = useModel({ wearer: fighter, weapon })
  const { model, frame, viewBox } = useMemo(() => {
    // Nothing must come between a head and whoever looks at it.
    const model: Model = of === 'head' ? { ...whole, shape: 'fists', hold: 'fists', shield: false } : whole
    const posed = bearing ? restingPose(model, bearing, 240) : atEase(model)
    const pose = of === 'head' ? { ...ARMS_DOWN, shout: posed.shout, shut: posed.shut } : posed
    const [x, y, width] = squareOf(model, pose, of).map((measure) => measure * model.scale) as [number, number, number]
    const viewBox = `${facing * x - width / 2} ${y - width / 2} ${width} ${width}`
    return { model, frame: frameOf(model, pose, facing), viewBox }
  }, [whole, of, facing, bearing])
  return (
    <svg
      className="portrait"
      data-of={of}
      viewBox={viewBox}
      overflow={of === 'whole' ? 'visible' : undefined}
      aria-hidden="true"
    >
      <Figure model={model} frame={frame} />
    </svg>
  )
}
