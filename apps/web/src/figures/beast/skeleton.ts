import { along, between, jointOf, moved, type Point, placed, point, rounded, spanning, within } from '../geometry'
import type { Model } from '../model'
import type { Pose } from '../motion/pose'
import { type Frame, HIDDEN } from '../paint'

interface Anatomy {
  /** How much larger than its parts it is drawn. */
  readonly size: number
  readonly leg: number
  /** The neck's length, and how steeply it rises at rest. */
  readonly neck: number
  readonly carriage: number
  readonly head: number
}

const ANATOMY = {
  wolf: { size: 1.08, leg: 30, neck: 30, carriage: -32, head: 1 },
  lindworm: { size: 1.1, leg: 19, neck: 104, carriage: -74, head: 1.15 },
  dragon: { size: 1.3, leg: 27, neck: 66, carriage: -60, head: 1 },
} satisfies Record<string, Anatomy>

export function anatomyOf({ look: { folk } }: Model): Anatomy {
  return folk === 'lindworm' || folk === 'dragon' ? ANATOMY[folk] : ANATOMY.wolf
}

const SNOUT = 46
const PAW = 6

/** A beast takes a person's pose: it crouches as they do, and stretches its neck as far as they lean. */
function spineOf(model: Model, pose: Pose) {
  const { leg, neck, carriage } = anatomyOf(model)
  const standing = PAW + 2 * leg * (pose.height + 0.04)
  const middle = point(pose.shift - 30, -between(standing, 19, pose.fallen))
  const pitch = (pose.lean - 13) * 0.3 * (1 - pose.fallen)
  const withers = within(middle, pitch, 28, -6)
  const stretch = Math.max(-0.3, (pose.lean - 13) / 9)
  const bowed = pose.shut * (1 - pose.shout)
  const rise = between(
    between(carriage * (1 - stretch * 0.5) + Math.min(0, pose.nod), carriage / 4, bowed),
    420 / neck,
    pose.fallen,
  )
  const head = along(withers, rise, neck)
  return { middle, pitch, withers, head, nod: between(6 + pose.nod * (pose.nod < 0 ? 2.6 : 0.8), 4, pose.fallen) }
}

/** The tip of the snout. */
export function beastFrontOf(model: Model, pose: Pose): Point {
  const { size, head: headSize } = anatomyOf(model)
  const { head, nod } = spineOf(model, pose)
  const [x, y] = along(head, nod, SNOUT * headSize)
  return point(x * size, y * size)
}

export function beastFrame(model: Model, pose: Pose): Frame {
  const { leg, neck, head: headSize } = anatomyOf(model)
  const { middle, pitch, withers, head, nod } = spineOf(model, pose)
  const limb = (name: string, socket: number, foot: number, lift: number) => {
    const root = within(middle, pitch, socket, 4)
    const paw = point(
      between(middle[0] - pose.shift / 2 + socket + foot, root[0] + leg * 1.7, pose.fallen),
      -PAW - lift,
    )
    const knee = jointOf(root, paw, leg, (socket > 0 ? 1 : -1) * (1 - pose.fallen * 0.8))
    return {
      [`${name}Upper`]: spanning(root, knee, leg),
      [`${name}Lower`]: spanning(knee, paw, leg),
      [`${name}Paw`]: placed(paw),
    }
  }
  const [fore, hind] = [(pose.frontFoot - 26) * (leg / 36), (pose.backFoot + 36) * (leg / 36)]
  const curl = neck * 0.36 * (1 - pose.fallen)
  const throat = (down: number) =>
    `M${moved(withers, down, down)}C${moved(withers, down + curl, down - curl * 0.6)} ${moved(head, down - curl * 1.5, down + curl * 0.3)} ${moved(head, down / 2, down)}`
  return {
    trunk: placed(middle, pitch),
    tail: placed(within(middle, pitch, -44, -4), between(pose.wind * 0.5 - 6 - 24 * pose.shut, -16, pose.fallen)),
    wing: `${placed(within(middle, pitch, 12, -14), between(pose.wind * 0.4 - 8 - 30 * pose.shut, -22, pose.fallen))}scale(1 ${rounded(1 - pose.fallen * 0.55)})`,
    ...{ neck: throat(0), throat: throat(6), crest: throat(-7) },
    head: placed(head, nod, headSize),
    jaw: placed([4, 5], (7 + 25 * pose.shout) * (1 - pose.fallen * 0.8)),
    awake: pose.shut > 0.5 ? HIDDEN : '',
    shut: pose.shut > 0.5 ? '' : HIDDEN,
    ...limb('farFore', 28, fore + 10, pose.frontLift),
    ...limb('farHind', -30, hind + 20, 0),
    ...limb('nearFore', 22, fore - 12, pose.frontLift / 2),
    ...limb('nearHind', -36, hind - 4, pose.backLift),
  }
}
