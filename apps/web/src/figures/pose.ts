/**
 * A figure at one instant, facing right. Lengths are in stage units, of which a person stands about 170 tall,
 * and y grows downward. It is all numbers, so that any two poses can be blended.
 */
export type Pose = {
  /** Where the figure stands on the stage. */
  readonly x: number
  /** The hips, from where they rest. */
  readonly shift: number
  readonly crouch: number
  /** Degrees forward. */
  readonly lean: number
  readonly frontFoot: number
  readonly backFoot: number
  /** How high the front foot is lifted. */
  readonly lift: number
  /** The weapon hand, from the shoulder. */
  readonly handX: number
  readonly handY: number
  /** Degrees below level. */
  readonly angle: number
  /** How far a haft has slid back through the hands. */
  readonly choke: number
  /** The shield hand, from the shoulder. */
  readonly offX: number
  readonly offY: number
  /** From 0, upright, to 1, on the ground. */
  readonly fallen: number
}

export const STANDING: Pose = {
  x: 0,
  shift: 0,
  crouch: 0,
  lean: 5,
  frontFoot: 28,
  backFoot: -34,
  lift: 0,
  handX: 36,
  handY: 18,
  angle: -28,
  choke: 0,
  offX: 22,
  offY: 22,
  fallen: 0,
}

export interface Point {
  readonly x: number
  readonly y: number
}

export function along(from: Point, degrees: number, length: number): Point {
  const radians = (degrees * Math.PI) / 180
  return { x: from.x + Math.cos(radians) * length, y: from.y + Math.sin(radians) * length }
}

/** The knee or elbow of a limb with two bones of one length. `bend` says to which side it gives. */
export function jointOf(root: Point, end: Point, bone: number, bend: 1 | -1): Point {
  const span = Math.hypot(end.x - root.x, end.y - root.y)
  const direction = Math.atan2(end.y - root.y, end.x - root.x)
  const opening = Math.acos(Math.min(1, span / (2 * bone)))
  return along(root, ((direction + bend * opening) * 180) / Math.PI, Math.max(bone, span / 2))
}
