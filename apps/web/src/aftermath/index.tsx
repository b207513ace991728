import type { Credentials } from '@holmgang/protocol'
import { Suspense } from 'react'
import { InSystem } from '../systems/registry'
import { useTable } from '../table/store'
import { later } from '../words'

const Panel = later(() => import('./panel'))

/** How the last fight left everyone, if its aftermath is open. The credentials fetch its replay, for the best moments. */
export function Aftermath({ credentials }: { credentials: Credentials }) {
  const aftermath = useTable((table) => table.view?.aftermath)
  if (!aftermath) return null
  return (
    <Suspense>
      <InSystem id={aftermath.system}>
        <Panel key={aftermath.fight} aftermath={aftermath} credentials={credentials} />
      </InSystem>
    </Suspense>
  )
}
