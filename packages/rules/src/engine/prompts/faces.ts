import { type Draw, dice, roll } from '@holmgang/dice'
import type { RollField } from './prompt'

/** Rolls a field. Typed faces are checked by drawing them through this too, so the two cannot differ. */
export function facesFor(field: RollField, draw: Draw): readonly number[] {
  const rolled = dice(field.dice)
  const { faces } = roll(rolled, draw)
  return faces[0] === field.confirms ? [...faces, ...roll(rolled, draw).faces] : faces
}
