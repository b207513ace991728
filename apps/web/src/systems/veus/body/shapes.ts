import type { Part } from '@holmgang/rules/veus'

export const WIDTH = 160
export const HEIGHT = 248

export interface PartShape {
  readonly path: string
  /** Where a tap counts. At full size each is at least 46 across, which is more than the part is drawn. */
  readonly box: readonly [x: number, y: number, width: number, height: number]
  readonly mirrored?: boolean
}

const arm: PartShape = { path: 'M44 54q-13 1-16 15l-9 25l-6 22l17 4l9-22l9-20z', box: [0, 48, 48, 64] }
const hand: PartShape = { path: 'M12 119l18 4l2 6l7 9q-3 5-8-1l-2 14q-12 8-23-2q-2-14 6-30z', box: [0, 112, 46, 46] }
const leg: PartShape = {
  path: 'M49 146l29 15l-2 36l-2 37l1 12h-30q-1-7 9-12l-3-36q-6-26-2-52z',
  box: [34, 158, 46, 90],
}

function mirror({ path, box: [x, y, width, height] }: PartShape): PartShape {
  return { path, box: [WIDTH - x - width, y, width, height], mirrored: true }
}

/** The figure faces the viewer, so its right side is to the left. */
export const SHAPES: Readonly<Record<Part, PartShape>> = {
  head: {
    path: 'M80 2c12 0 19 8 19 19c0 9-4 16-10 20v6h-18v-6c-6-4-10-11-10-20c0-11 7-19 19-19z',
    box: [52, 0, 56, 48],
  },
  chest: { path: 'M70 50h20l21 3q3 1 3 6l-6 43h-56l-6-43q0-5 3-6z', box: [48, 48, 64, 56] },
  stomach: { path: 'M52 105h56l-1 16l4 22l-28 15h-6l-28-15l4-22z', box: [48, 104, 64, 54] },
  rightArm: arm,
  leftArm: mirror(arm),
  rightHand: hand,
  leftHand: mirror(hand),
  rightLeg: leg,
  leftLeg: mirror(leg),
}
