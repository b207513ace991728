import { extra } from '../../../ui/extra'
import type { Fight } from '../scene'

const Bar = extra(() => import('./chance'))

/** Only for a match between two whose numbers are both open, since a guess has no place on the television. */
export function Chance({ fight }: { fight: Fight }) {
  const fighters = Object.values(fight.scene.fighters)
  return fight.scene.match && fighters.length === 2 && fighters.every(({ known }) => known) ? (
    <Bar fight={fight} />
  ) : null
}
