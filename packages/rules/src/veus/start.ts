import { ok, type Result, refuse } from '../engine/data/result'
import type { Pairing } from '../engine/system'
import { facing, type Melee } from '../melee/melee'
import { withDistance } from './apply'
import { DISTANCES } from './choices'
import type { Settings } from './settings'
import type { Fighter, Fray } from './state'

/** V4: the GM sets each pair's range. */
export function start(melee: Melee<Fighter, Settings>, pairs: readonly Pairing[]): Result<Fray> {
  let fray: Fray = { ...facing(melee, pairs), round: 0, rolls: 0, distances: {} }
  for (const { between, distance: given = 'long' } of pairs) {
    const distance = DISTANCES.find((each) => each === given)
    if (!distance) return refuse('bad-encounter', `a pair's distance is ${DISTANCES.join(' or ')}`)
    fray = withDistance(fray, between, distance)
  }
  return ok(fray)
}
