import type { FighterId } from '@holmgang/rules'
import { useTable } from '../../table/store'
import { Body } from './body/body'
import { type Fight, useLatest } from './scene'
import './overlay.css'

/** At each end of the stage, how that fighter's body stands. */
export function Overlay({ fight: { scene }, front }: { fight: Fight; front: readonly FighterId[] }) {
  const fresh = useTable((table) => table.fresh?.number)
  const { event: hit, passage: hitIn } = useLatest('damaged')

  return front.map((id) => {
    const fighter = scene.fighters[id]
    return (
      fighter && (
        <div key={id} className="stage-end" data-crowd={scene.pairs.length > 1 || undefined}>
          <Body fighter={fighter} struck={hit?.on === id && hitIn === fresh ? hit.part : undefined} />
        </div>
      )
    )
  })
}
