import {
  along,
  between,
  clamp,
  direction,
  distance,
  jointOf,
  moved,
  onCurve,
  type Point,
  placed,
  point,
  polygon,
  RADIAN,
  rounded,
  spanning,
  times,
  toward,
  within,
} from '../geometry'
import type { Model } from '../model'
import type { Pose } from '../motion/pose'
import { type Frame, HIDDEN } from '../paint'
import { cloakLength } from './trunk'

const ANKLE = 8
/** How far behind its grip a bow's string lies at rest. */
export const BRACE = 22

/** Short legs take short steps, though not as short as they are. */
const stepOf = ({ body }: Model) => (body.leg + 12) / 59

/** Where the trunk, the head, the hands and the weapon are. */
export function upperBodyOf(model: Model, pose: Pose) {
  const { leg, stride, trunk, shoulders, girth, arm, stoop, head: headSize } = model.body
  const hip = point(pose.shift * stepOf(model), -ANKLE * stride - 2 * leg * pose.height)
  const onTrunk = (x: number, y: number) => within(hip, pose.lean, x, y)
  const nearShoulder = onTrunk(between(5 * girth - shoulders, shoulders * 0.2, pose.twist), -trunk * 0.82)
  const farShoulder = onTrunk(between(shoulders - 6 * girth, shoulders * 0.2, pose.twist), -trunk * 0.84)
  const nearFree = along(nearShoulder, pose.arm, pose.reach * 2 * arm)
  const farFree = along(farShoulder, pose.farArm, pose.farReach * 2 * arm)
  const held = toward(nearFree, farFree, pose.passed)

  // The second hand takes hold as far along the haft as its arm allows.
  let span = pose.span
  while (span > 14 && distance(farShoulder, along(held, pose.angle, span)) > 1.94 * arm) span -= 1
  const second = along(held, pose.angle, span)
  return {
    ...{ hip, onTrunk, nearShoulder, farShoulder, held },
    nearHand: toward(nearFree, second, pose.grip * pose.passed),
    farHand: toward(farFree, second, pose.grip * (1 - pose.passed)),
    head: along(onTrunk(3 + stoop, stoop * 0.55 - trunk - 3), pose.nod - 84, 12 * headSize),
    tip: along(held, pose.angle, model.length + pose.slide),
  }
}

interface Leg {
  readonly root: Point
  readonly knee: Point
  readonly ankle: Point
  readonly heel: number
}

function legOf(model: Model, root: Point, foot: number, lift: number): Leg {
  const { leg, stride } = model.body
  const flat = point(foot * stepOf(model), -ANKLE * stride - lift)
  // A shin that slopes far forward lifts its heel.
  const heel = clamp(direction(jointOf(root, flat, leg, -1), flat) - 124, 0, 60)
  const ankle = moved(flat, 0, (ANKLE * (1 - Math.cos(heel / RADIAN)) - 18 * Math.sin(heel / RADIAN)) * stride)
  return { root, ankle, heel, knee: jointOf(root, ankle, leg, -1) }
}

function skirtOf({ body, cut }: Model, onTrunk: (x: number, y: number) => Point, front: Leg, back: Leg): Frame {
  const { waist, hips, trunk, stride } = body
  const isLong = cut.skirt > 1
  const edge = ({ root, knee, ankle }: Leg, side: number) =>
    isLong
      ? moved(toward(knee, ankle, cut.skirt - 1), side * 12 * stride, 0)
      : along(toward(root, knee, cut.skirt), direction(root, knee) - side * 90, 12.5 * stride)
  const [fore, aft] = [edge(front, 1), edge(back, -1)]
  const sag = point((fore[0] + aft[0]) / 2, Math.min(-2, Math.max(fore[1], aft[1], isLong ? back.knee[1] : -999) + 14))
  const onHem = (share: number) => onCurve(fore, sag, aft, share)
  const hem = cut.ragged
    ? `L${times(9, (tooth) => moved(onHem((tooth + 1) / 9), 0, tooth % 2 ? 7 : -1)).join(' ')}`
    : `Q${sag} ${aft}`
  const knee = isLong ? along(front.knee, direction(front.root, front.knee) - 70, 11 * stride) : fore
  const [belly, spine] = [onTrunk(waist, -trunk * 0.25), onTrunk(-waist, -trunk * 0.25)]
  const seat = `Q${onTrunk(-hips - 7 * stride, 2)} ${spine}`
  const fold = (share: number) => polygon([onTrunk((0.5 - share) * 16, -4), onHem(share - 0.03), onHem(share + 0.03)])
  return {
    skirt: `M${spine}L${belly}Q${onTrunk(hips + 5 * stride, -5)} ${knee}L${fore}${hem}${seat}Z`,
    folds: `${fold(0.3)}${fold(0.6)}M${onTrunk(-waist * 0.45, -trunk * 0.25)}L${onHem(0.86)} ${aft}${seat}Z`,
    hem: `M${moved(onHem(0.015), -1, -2.6)}Q${moved(sag, 0, -3)} ${moved(onHem(0.985), 1, -2.6)}`,
  }
}

export function personFrame(model: Model, pose: Pose): Frame {
  const { body, hold } = model
  const { hip, onTrunk, nearShoulder, farShoulder, nearHand, farHand, held, head } = upperBodyOf(model, pose)
  const front = legOf(model, onTrunk(body.hips * 0.38, 0), pose.frontFoot, pose.frontLift)
  const back = legOf(model, onTrunk(-body.hips * 0.38, 0), pose.backFoot, pose.backLift)
  const drawn = hold === 'bow' ? clamp((-pose.span - BRACE) / 30, 0, 1) * pose.grip : 0
  const nearElbow = toward(
    jointOf(nearShoulder, nearHand, body.arm, pose.bend),
    along(nearShoulder, 186, body.arm * 0.7),
    drawn,
  )
  const farElbow = jointOf(farShoulder, farHand, body.arm, 1)
  const nape = onTrunk(-body.shoulders, -body.trunk * 0.9)
  const fist = 0.45 + body.girth * 0.6
  const isArmed = hold !== 'fists' && hold !== 'cast'
  const wrist = (elbow: Point, hand: Point, holding: number) =>
    placed(hand, isArmed && holding > 0.5 ? pose.angle : direction(elbow, hand) - 90, fist)
  const legFrame = (name: string, { root, knee, ankle, heel }: Leg) => ({
    [`${name}Thigh`]: spanning(root, knee, body.leg),
    [`${name}Shin`]: spanning(knee, ankle, body.leg),
    [`${name}Foot`]: placed(ankle, heel, body.stride),
  })
  const shownIf = (isShown: boolean) => (isShown ? '' : HIDDEN)
  const nock = Math.min(-BRACE, pose.loosed > 0.5 ? 0 : pose.span * pose.grip)

  return {
    body: placed(
      point((body.leg + body.trunk * 0.7) * pose.fallen, -(body.waist + 5) * pose.fallen),
      -88 * pose.fallen,
    ),
    cloak: `translate(${nape})skewX(${rounded(-pose.wind)})scale(1 ${rounded(Math.min(1 - Math.max(0, pose.wind - 20) / 90, (-nape[1] - 3) / cloakLength(model)))})`,
    scarf: placed(onTrunk(-4, -body.trunk), pose.wind * 0.9 - 16 - 60 * pose.fallen),
    trunk: placed(hip, pose.lean),
    neck: spanning(moved(head, -1.5, 5), onTrunk(2 + body.stoop / 2, 3 - body.trunk), 10),
    head: placed(head, pose.nod, body.head),
    ...{ shout: shownIf(pose.shout > 0.5), shut: shownIf(pose.shut > 0.5), awake: shownIf(pose.shut <= 0.5) },
    ...legFrame('front', front),
    ...legFrame('back', back),
    ...skirtOf(model, onTrunk, front, back),
    nearArm: spanning(nearShoulder, nearElbow, body.arm),
    nearForearm: spanning(nearElbow, nearHand, body.arm),
    nearHand: wrist(nearElbow, nearHand, 1 - pose.passed),
    farArm: spanning(farShoulder, farElbow, body.arm),
    farForearm: spanning(farElbow, farHand, body.arm),
    farHand: wrist(farElbow, farHand, pose.passed + pose.grip),
    shield: `${placed(moved(farHand, 3, 0), pose.lean * 0.4, clamp(body.trunk / 54, 0.66, 1.1))}scale(${rounded(0.84 - 0.4 * pose.fallen)} 1)`,
    weapon: placed(along(held, pose.angle, pose.slide), pose.angle),
    loaded: pose.loosed > 0.5 ? HIDDEN : `translate(${hold === 'bow' ? rounded(nock) : 0})`,
    string: `M${-BRACE} -66L${rounded(nock)} 0L${-BRACE} 66`,
  }
}
