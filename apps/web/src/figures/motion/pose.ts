import { between } from '../geometry'

/** A figure that faces right, on guard. A pose is all numbers, so that any two can be blended. Angles are in degrees. */
export const ON_GUARD = {
  /** Where it stands on the stage, and how many ranks behind the front. */
  x: 0,
  depth: 0,
  /** How far it has sprung from there. */
  advance: 0,
  /** The hips: how far forward, and how high, where 1 is on straight legs. */
  shift: -4,
  height: 0.83,
  lean: 9,
  nod: 0,
  /** From 0 to 1, how far the weapon's shoulder has come round to the front. */
  twist: 0,
  frontFoot: 36,
  backFoot: -48,
  frontLift: 0,
  backLift: 0,
  /** The near hand from its shoulder: the direction, the share of the arm's length, and the side that the elbow gives to. */
  arm: 70,
  reach: 0.7,
  bend: 1,
  /** The same for the far hand. */
  farArm: 18,
  farReach: 0.62,
  /** Where the weapon points, and how far it has slid forward through the hand. */
  angle: -30,
  slide: 0,
  /** At 1 the far hand has the weapon. */
  passed: 0,
  /** At 1 the other hand is on the weapon too, `span` along it. */
  grip: 0,
  span: 0,
  /** How far a cloak streams out. */
  wind: 14,
  /** These three are switches, thrown at a half. */
  shout: 0,
  shut: 0,
  loosed: 0,
  /** From 0, upright, to 1, on the ground. */
  fallen: 0,
}

export type Pose = Readonly<typeof ON_GUARD>
export type Stance = Partial<Pose>

const MEASURES = Object.keys(ON_GUARD) as (keyof Pose)[]

export function blend(from: Pose, to: Pose, share: number): Pose {
  const pose = { ...from }
  for (const measure of MEASURES) pose[measure] = between(from[measure], to[measure], share)
  return pose
}
