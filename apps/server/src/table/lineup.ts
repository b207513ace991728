import type { Lineup } from '@holmgang/protocol'
import type { Who } from './holds'

/** A lineup with only those who are still in the library, so that a prepared encounter can always be started. */
export function keeping<T extends Lineup>(lineup: T, isKept: Who): T {
  const { fighters, reserve, pairs } = lineup
  return {
    ...lineup,
    fighters: fighters.filter(isKept),
    reserve: reserve?.filter(isKept),
    pairs: pairs?.filter(({ between }) => between.every(isKept)),
  }
}
