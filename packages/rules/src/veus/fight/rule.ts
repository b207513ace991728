import * as z from 'zod/mini'
import { ok, type Result, refuse } from '../../engine/data/result'
import { fighterIdSchema as fighter, typed } from '../../engine/data/schemas'
import { fighterIn } from '../../melee/melee'
import { DISTANCES } from '../options'
import { distanceOf } from './pairs'
import { type Fray, type FrayEvent, pairSchema } from './schemas'

export const rulingSchema = z.discriminatedUnion('type', [
  /** V4 */
  typed('distance', { pair: pairSchema, to: z.enum(DISTANCES) }),
  /** V13: the GM calls for the Toughness roll. */
  typed('callStun', { fighter }),
  /** The GM stuns without a roll, or ends a stun. */
  typed('stun', { fighter, on: z._default(z.boolean(), true) }),
])

export type Ruling = z.output<typeof rulingSchema>

export function rule(fray: Fray, ruling: Ruling): Result<FrayEvent[]> {
  if (ruling.type === 'distance') {
    const { pair, to } = ruling
    const [one, other] = pair.map((id) => fighterIn(fray, id).sheet.side)
    if (one === other) return refuse('bad-ruling', 'a range is kept between a hero and an enemy')
    return ok(distanceOf(fray, pair) === to ? [] : [{ type: 'placed', pair, to }])
  }
  const { id, sheet, status, stun } = fighterIn(fray, ruling.fighter)
  if (status !== 'standing') return refuse('bad-ruling', `${sheet.name} is not standing`)
  if (ruling.type === 'stun') {
    const isSo = stun === (ruling.on ? 'stunned' : undefined)
    return ok(isSo ? [] : [{ type: 'stunRuled', fighter: id, stunned: ruling.on }])
  }
  if (stun === 'stunned') return refuse('bad-ruling', `${sheet.name} is stunned already`)
  return ok(stun ? [] : [{ type: 'threatened', fighter: id, cause: 'gm' }])
}
