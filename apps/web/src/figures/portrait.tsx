import type { FighterId } from '@holmgang/rules'
import { useTable } from '../table/store'
import { Figure } from './figure'
import { type Bearing, restingPose } from './gestures'

const FRAMES = { whole: '-105 -235 210 245', bust: '-70 -195 140 140', head: '-42 -182 84 84' }

interface PortraitProps {
  fighter: FighterId
  of: keyof typeof FRAMES
  facing?: 1 | -1
  bearing?: Bearing
}

/** A still picture of anyone in the table's roster. */
export function Portrait({ fighter, of, facing = 1, bearing = 'ready' }: PortraitProps) {
  const side = useTable(({ view }) => view?.roster[fighter]?.side) ?? 'heroes'
  const kit = { shield: false }
  return (
    <svg className="portrait" data-of={of} viewBox={FRAMES[of]} aria-hidden="true">
      <Figure side={side} facing={facing} kit={kit} pose={restingPose(kit, bearing, 400)} />
    </svg>
  )
}
