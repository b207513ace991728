import type { FightView } from '@holmgang/protocol'
import { Suspense } from 'react'
import { useScreens } from '../../contract/screens'
import { InSystem } from '../../systems/registry'
import { Connected, useConnection } from '../../table/connection'
import './watch.css'
import './overlay.css'

/** The spectator's picture on a clear ground, for a stream. Between fights it shows nothing at all. */
export default function Overlay({ table, pass }: { table: string; pass: string }) {
  useConnection({ role: 'spectator', table, pass })
  return (
    <div className="overlay firelit">
      <Connected>
        {({ fight }) => (
          <main className="watch">
            <Suspense>
              {fight && (
                <InSystem id={fight.system}>
                  <Scene fight={fight} />
                </InSystem>
              )}
            </Suspense>
          </main>
        )}
      </Connected>
    </div>
  )
}

function Scene({ fight }: { fight: FightView }) {
  const { Watch } = useScreens()
  return <Watch key={fight.number} fight={fight} />
}
