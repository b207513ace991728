import type { Gesture } from '../../contract/cue'
import { clamp, RADIAN } from '../geometry'
import { isBlade, isMissile } from '../look/shapes'
import { isBeast } from '../look/whole-look'
import type { Model } from '../model'
import { blend, type Pose, type Stance } from './pose'
import { armsOf, frontOf, onGuard } from './stances'

/** The share of a gesture at which a blow lands, and at which a missile leaves the hand. */
export const IMPACT = 0.55
export const RELEASE = 0.32

type Ease = (share: number) => number
const gently: Ease = (share) => share * share * (3 - 2 * share)
const gathering: Ease = (share) => share * share
const sharply: Ease = (share) => 1 - (1 - share) ** 3

/** By this share of the gesture, the figure has come to this stance. What it leaves out is as at rest. */
export type Key = readonly [at: number, stance: Stance, ease?: Ease]

const LUNGING: Stance = { shift: 20, height: 0.69, lean: 22, nod: 5, frontFoot: 62, backFoot: -48, wind: 44, shout: 1 }
const COILED: Stance = { shift: -14, height: 0.8, lean: -3, wind: 8 }
const BRACED: Stance = { shift: -14, height: 0.74, lean: 0, nod: 6 }
const FLUNG: Stance = {
  advance: -22,
  shift: -14,
  height: 0.8,
  lean: -24,
  nod: -26,
  frontLift: 10,
  backFoot: -52,
  wind: -4,
  shout: 1,
  shut: 1,
}

/** From the opponent's middle to their chest, in stage units. */
const CHEST = 10

/** A lunge that ends at the opponent's chest, whatever the arm and the weapon. */
function blowAt(model: Model, gap: number): Stance {
  const stance = { ...LUNGING, ...armsOf(model).blow }
  const pose = { ...onGuard(model, gap), ...stance }
  const short = (gap - CHEST) / model.scale - frontOf(model, pose)
  if (isBeast(model.look.folk)) return { ...stance, advance: Math.min(short, 290) }
  const isHafted = !isBlade(model.shape) && !model.leadsWithShield && model.length > 0
  const advance = clamp(short, isHafted ? -12 : -30, 70)
  const excess = advance - short
  if (excess <= 0) return { ...stance, advance }

  const slid = isHafted ? clamp(model.length - 50, 0, excess) : 0
  const bent = Math.min(excess - slid, model.body.arm * 0.7)
  const tilt = Math.acos(clamp(1 - (excess - slid - bent) / Math.max(1, model.length), 0.4, 1)) * RADIAN
  const reach = pose.reach - bent / (2 * model.body.arm)
  return { ...stance, advance, slide: pose.slide - slid, reach, bend: 1, angle: pose.angle - tilt }
}

function striking(model: Model, gap: number): Key[] {
  const { drawn, blow } = armsOf(model)
  if (isMissile(model.hold))
    return [
      [RELEASE - 0.08, drawn],
      [RELEASE + 0.08, blow, sharply],
      [0.7, blow],
    ]
  const landed = blowAt(model, gap)
  return [
    [0.3, { ...COILED, ...drawn }],
    [IMPACT, landed, gathering],
    [0.7, landed],
  ]
}

export function keysOf(gesture: Gesture, model: Model, gap: number): Key[] {
  const guard = onGuard(model, gap)
  const flailing =
    guard.arm < 0 ? { arm: -165, angle: guard.angle - 30 } : { arm: 132, angle: guard.passed ? guard.angle : 24 }
  const sprawled: Stance = guard.grip
    ? { angle: guard.angle - 26 }
    : { farArm: -18, farReach: 0.85, reach: 0.88, ...flailing }
  const struck = { ...FLUNG, ...sprawled }
  switch (gesture) {
    case 'step':
      return [
        [0.3, { frontLift: 15, frontFoot: 46, backFoot: -34, height: 0.88, wind: 28 }],
        [0.65, { backLift: 11, frontFoot: 26, backFoot: -26, height: 0.9, wind: 22 }],
      ]
    case 'lunge':
      return striking(model, gap)
    case 'trade':
      return [...striking(model, gap).slice(0, 2), [0.76, struck, sharply]]
    case 'parry': {
      const warding = { ...BRACED, ...armsOf(model).ward }
      return [
        [0.2, {}],
        [IMPACT - 0.06, warding],
        [IMPACT, warding],
        [0.68, { ...warding, advance: guard.advance - 9, lean: -7 }, sharply],
      ]
    }
    case 'dodge': {
      const away = {
        advance: guard.advance - 42,
        shift: -20,
        height: 0.72,
        lean: -18,
        nod: -4,
        frontFoot: 40,
        wind: -2,
      }
      return [
        [0.28, {}],
        [IMPACT, away, sharply],
        [0.72, away],
      ]
    }
    case 'stagger':
      return [
        [IMPACT, { height: guard.height - 0.03 }],
        [0.68, struck, sharply],
        [0.82, { ...struck, lean: -12, frontLift: 0 }],
      ]
    case 'reel': {
      const tipped = {
        ...sprawled,
        shift: -10,
        height: 0.9,
        lean: -17,
        nod: -13,
        frontLift: 20,
        frontFoot: 44,
        backFoot: -36,
        shout: 1,
      }
      return [
        [0.3, tipped, sharply],
        [0.62, { ...tipped, lean: -9, frontLift: 0, advance: guard.advance - 10 }],
      ]
    }
  }
}

/** The pose at a share of the way from `first`, through the keys, to rest. */
export function poseAt(share: number, first: Stance, keys: readonly Key[], rest: Pose): Pose {
  const all: Key[] = [[0, first], ...keys, [1, {}]]
  const next = Math.max(
    1,
    all.findIndex(([at]) => at >= Math.min(1, share)),
  )
  const [[from, before], [to, after, ease = gently]] = [all[next - 1], all[next]] as [Key, Key]
  return blend({ ...rest, ...before }, { ...rest, ...after }, ease(clamp((share - from) / (to - from), 0, 1)))
}
