import type { Status } from '@holmgang/rules'
import type { Bearing } from '../figures/actor'

/** Those who yield kneel, and winners show it. */
export function bearingOf(status: Status, { hasWon, threatens }: { hasWon: boolean; threatens: boolean }): Bearing {
  if (status !== 'standing') return status === 'yielded' ? 'kneel' : 'down'
  return hasWon ? 'triumph' : threatens ? 'threat' : 'ready'
}
