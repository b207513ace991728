import { beastFrontOf } from '../beast/skeleton'
import { clamp, RADIAN } from '../geometry'
import { type Hold, isBlade, isMissile } from '../look/shapes'
import { isBeast } from '../look/whole-look'
import type { Model } from '../model'
import { BRACE, upperBodyOf } from '../person/skeleton'
import { ON_GUARD, type Pose, type Stance } from './pose'

/** How a figure waits: ready, about to strike, yielding, fallen, or as the winner. */
export type Bearing = 'ready' | 'threat' | 'kneel' | 'down' | 'triumph'

/** The arms of each hold: on guard, drawn back for a blow, at its end, and warding one off. */
type Arms = Readonly<Record<'guard' | 'drawn' | 'blow' | 'ward', Stance>>

const ONE_HAND_WARD: Stance = { twist: 0.8, arm: 8, reach: 0.78, bend: 1, angle: -96 }
const TWO_HAND_WARD: Stance = { twist: 0.7, arm: 48, reach: 0.78, bend: 1, angle: -78, span: 44, slide: -16 }
const JAB: Stance = { twist: 1, arm: -4, reach: 1, bend: 1, angle: -2, farArm: 110, farReach: 0.5 }
const OVERHEAD: Stance = { twist: 0, arm: -128, reach: 0.86, bend: -1, angle: -142, farArm: 0, farReach: 0.8 }
const AIMING: Stance = { twist: 0.4, arm: 14, reach: 0.5, angle: -2, grip: 1, span: 30, lean: 6 }
const BOW_RAISED: Stance = { passed: 1, grip: 1, farArm: -8, farReach: 1, angle: -3, lean: -1, height: 0.9 }
const PALM_UP: Stance = { passed: 1, angle: -90, arm: 80, reach: 0.6, height: 0.9 }

const ARMS: Readonly<Record<Hold, Arms>> = {
  fists: {
    guard: { twist: 0.3, arm: 28, reach: 0.52, farArm: -8, farReach: 0.62, lean: 13 },
    drawn: { twist: 0, arm: 100, reach: 0.42, farArm: -6, farReach: 0.8 },
    blow: JAB,
    ward: { twist: 0.7, arm: -28, reach: 0.6, farArm: -42, farReach: 0.6 },
  },
  stab: {
    guard: {
      twist: 0.6,
      arm: 38,
      reach: 0.76,
      angle: -36,
      farArm: 0,
      farReach: 0.5,
      lean: 19,
      height: 0.76,
      backFoot: -54,
    },
    drawn: { twist: 0, arm: 128, reach: 0.62, angle: -10, farArm: 0, farReach: 0.8 },
    blow: JAB,
    ward: ONE_HAND_WARD,
  },
  swing: {
    guard: { twist: 0.5, arm: 46, reach: 0.8, angle: -46, farArm: 55, farReach: 0.55 },
    drawn: OVERHEAD,
    blow: { ...JAB, arm: 2, bend: -0.4, angle: 8 },
    ward: ONE_HAND_WARD,
  },
  heave: {
    guard: { twist: 0.1, arm: 78, reach: 0.72, angle: -42, grip: 1, span: 62 },
    drawn: { ...OVERHEAD, arm: -112, angle: -174, grip: 1, span: -15 },
    blow: { twist: 1, arm: 10, reach: 0.96, bend: 0.4, angle: 3, grip: 1, span: -15 },
    ward: TWO_HAND_WARD,
  },
  thrust: {
    guard: { arm: 104, reach: 0.62, angle: -22, grip: 1, span: 72 },
    drawn: { arm: 146, reach: 0.8, angle: -9, grip: 1, span: 84 },
    blow: { twist: 1, arm: 34, reach: 0.66, angle: -5, grip: 1, span: 36, slide: 14 },
    ward: TWO_HAND_WARD,
  },
  bow: {
    guard: { ...BOW_RAISED, farArm: 22, farReach: 0.9, angle: 20, span: -BRACE, twist: 0.5, lean: 5 },
    drawn: { ...BOW_RAISED, span: -60 },
    blow: { ...BOW_RAISED, span: -68, loosed: 1 },
    ward: { ...BOW_RAISED, farReach: 0.7, angle: -22, span: -BRACE },
  },
  aim: {
    guard: { ...AIMING, arm: 62, reach: 0.62, angle: -16 },
    drawn: AIMING,
    blow: { ...AIMING, angle: -13, lean: -3, loosed: 1 },
    ward: { ...AIMING, arm: 40, reach: 0.75, angle: -72 },
  },
  throw: {
    guard: { twist: 0.3, arm: 52, reach: 0.72, angle: -38, farArm: 20, farReach: 0.6 },
    drawn: { ...OVERHEAD, arm: -146, angle: -120 },
    blow: { ...JAB, bend: -0.4, loosed: 1, lean: 20, shift: 10 },
    ward: ONE_HAND_WARD,
  },
  cast: {
    guard: { ...PALM_UP, farArm: 14, farReach: 0.74, lean: 1 },
    drawn: { ...PALM_UP, farArm: -34, farReach: 0.86, lean: -6, arm: 150, reach: 0.8 },
    blow: { ...PALM_UP, farArm: -6, farReach: 1, lean: 17, shift: 10, arm: 140, reach: 0.8, loosed: 1 },
    ward: { ...PALM_UP, farArm: -20, farReach: 0.8 },
  },
}

const SHIELD_UP: Stance = { farArm: 18, farReach: 0.62 }

export function armsOf({ hold, shape, shield, leadsWithShield, body }: Model): Arms {
  const arms = ARMS[hold]
  if (hold === 'heave' && isBlade(shape)) {
    const hands = { twist: 0.7, grip: 1, span: -15 }
    return {
      ...arms,
      guard: { ...hands, arm: 36, reach: 0.8, angle: -50 },
      ward: { ...ONE_HAND_WARD, ...hands, reach: 0.88, angle: -84 },
    }
  }
  if (shape === 'javelin') return { ...arms, drawn: { ...arms.drawn, angle: -14 } }
  if (!shield) return arms
  // Short arms cannot carry a weapon clear of the head, and the longest would lift it out of the picture.
  const isHeldWide = body.arm < 30 || body.arm > 40
  const angle = isHeldWide ? -84 : isBlade(shape) ? -26 : -54
  const guard: Stance =
    hold === 'swing'
      ? { ...SHIELD_UP, arm: body.arm > 40 ? -176 : isHeldWide ? -150 : -126, reach: 0.82, bend: -1, angle }
      : { ...SHIELD_UP, arm: 112, reach: 0.62, angle: -22 }
  const ward = { ...guard, farArm: -16, farReach: 0.66 }
  return leadsWithShield
    ? { guard, ward, drawn: { ...guard, farArm: 60, farReach: 0.4 }, blow: { ...guard, farArm: -2, farReach: 0.95 } }
    : { guard, ward, drawn: { ...arms.drawn, ...SHIELD_UP }, blow: { ...arms.blow, farArm: 62, farReach: 0.55 } }
}

/** How far ahead of its place the figure reaches. */
export function frontOf(model: Model, pose: Pose): number {
  if (isBeast(model.look.folk)) return beastFrontOf(model, pose)[0]
  const { tip, farHand } = upperBodyOf(model, pose)
  return model.leadsWithShield ? farHand[0] + 24 : tip[0]
}

/** In stage units. A raised weapon is tilted to stay in the picture. */
const CEILING = 218

function underCeiling(model: Model, pose: Pose): Pose {
  const room = CEILING / model.scale + upperBodyOf(model, pose).held[1]
  const steepest = Math.asin(clamp(room / Math.max(1, model.length + pose.slide), 0.15, 1)) * RADIAN
  return model.hold === 'cast' ? pose : { ...pose, angle: Math.max(pose.angle, -steepest) }
}

/** Close in, a figure draws back, and raises a weapon that is too long for the gap. */
export function onGuard(model: Model, gap: number): Pose {
  const pose = { ...ON_GUARD, ...armsOf(model).guard }
  const room = gap / model.scale
  if (isBeast(model.look.folk)) return { ...pose, advance: Math.min(0, room - 40 - frontOf(model, pose)) }
  const crowding = clamp((170 + model.body.shoulders * 2 - 34 - room) / 100, 0, 1)
  const close = {
    ...pose,
    advance: -(4 + model.body.shoulders) * crowding,
    frontFoot: 36 - 10 * crowding,
    lean: pose.lean * (1 - crowding * 0.7),
  }
  if (isMissile(model.hold) || model.length === 0) return close
  const ahead = room - 34 - close.advance - upperBodyOf(model, close).held[0]
  const raised = -Math.acos(clamp(ahead / model.length, 0.3, 1)) * RADIAN
  const angle = Math.min(pose.angle, raised)
  // The steeper a haft stands, the closer the hands come, and the lower it slips.
  const steepness = (pose.angle - angle) / 50
  const slide = isPole(model) ? -steepness * model.length * 0.14 : 0
  return { ...close, angle, slide, span: pose.span > 0 ? pose.span * (1 - steepness * 0.45) : pose.span }
}

const isPole = ({ shape }: Model) => ['spear', 'staff', 'halberd', 'javelin'].includes(shape)

/** A pole stands on its butt, and anything else is lowered to the ground. */
function grounded(model: Model, pose: Pose): Pose {
  const height = -upperBodyOf(model, pose).held[1]
  if (isPole(model)) return { ...pose, angle: -86, slide: Math.min(0, model.butt - height) }
  const clear = height - (isBlade(model.shape) ? -6 : 16)
  return { ...pose, angle: Math.min(86, Math.asin(clamp(clear / Math.max(1, model.length), 0, 1)) * RADIAN) }
}

function kneeling(model: Model): Pose {
  const pose = {
    ...{
      ...ON_GUARD,
      shift: -8,
      height: 0.47,
      lean: 15,
      nod: 22,
      frontFoot: 38,
      backFoot: -62,
      wind: 16,
      shut: 1,
      loosed: 1,
    },
    ...{ twist: 0.8, arm: 8, reach: 0.86, farArm: 62, farReach: 0.72 },
  }
  return model.hold === 'bow'
    ? { ...pose, passed: 1, arm: 62, farArm: 12, farReach: 0.9, angle: 6 }
    : grounded(model, pose)
}

function fallen(model: Model): Pose {
  return {
    ...{ ...ON_GUARD, fallen: 1, shift: 0, height: 0.97, lean: -3, nod: -14, wind: -12, shut: 1, loosed: 1 },
    ...{
      frontFoot: 4,
      frontLift: model.body.leg * 0.4,
      backFoot: -8,
      twist: 0.5,
      arm: 92,
      reach: 0.94,
      farArm: 96,
      farReach: 0.5,
    },
    ...{ angle: model.hold === 'bow' ? 0 : 80, slide: isPole(model) ? -model.length * 0.4 : 0 },
  }
}

const UPRIGHT: Stance = { shift: -2, height: 0.965, lean: -1, frontFoot: 18, backFoot: -28 }

function triumphant(model: Model): Pose {
  const pose = { ...ON_GUARD, ...UPRIGHT, lean: -5, nod: -13, shout: 1, wind: 26 }
  const [isSquat, isHulking] = [model.body.arm < 30, model.body.arm > 40]
  const raised = { arm: isSquat ? -132 : isHulking ? -150 : -112, reach: isHulking ? 0.7 : 0.97, bend: -1 }
  if (model.hold === 'bow' || model.hold === 'cast') {
    return {
      ...pose,
      ...raised,
      passed: 1,
      farArm: -36,
      farReach: 0.95,
      ...(model.hold === 'bow' ? { angle: -24, loosed: 1 } : { angle: -90 }),
    }
  }
  const far = model.shield ? { farArm: 50, farReach: 0.66 } : { farArm: isHulking ? -6 : -28, farReach: 0.72 }
  return underCeiling(model, {
    ...pose,
    ...raised,
    ...far,
    angle: -72,
    slide: isPole(model) ? (model.butt - model.length) / 2 : 0,
  })
}

/** The gap is to the opponent, in stage units. */
export function restingPose(model: Model, bearing: Bearing, gap: number): Pose {
  switch (bearing) {
    case 'ready':
      return onGuard(model, gap)
    case 'threat':
      return {
        ...onGuard(model, gap),
        lean: 4,
        shift: -10,
        height: 0.78,
        shout: isBeast(model.look.folk) ? 1 : 0,
        ...armsOf(model).drawn,
      }
    case 'kneel':
      return kneeling(model)
    case 'down':
      return fallen(model)
    case 'triumph':
      return triumphant(model)
  }
}

/** For a portrait. With nobody to fight, a spear or a great sword rests on the ground. */
export function atEase(model: Model): Pose {
  const standing = { ...ON_GUARD, ...UPRIGHT }
  if (model.hold === 'bow') return restingPose(model, 'threat', Number.POSITIVE_INFINITY)
  if (model.hold === 'heave' && isBlade(model.shape)) {
    return grounded(model, { ...standing, twist: 0.7, arm: 16, reach: 0.68, grip: 1, span: -13 })
  }
  if (model.hold === 'thrust' && model.shape === 'spear') {
    return grounded(model, { ...standing, passed: 1, farArm: 24, farReach: 0.6, arm: 92, reach: 0.56 })
  }
  return onGuard(model, model.hold === 'thrust' ? 104 : 400)
}
