import type { Credentials, TableView } from '@holmgang/protocol'
import type { ReactNode } from 'react'
import { Aftermath } from '../../aftermath'
import { useScreens } from '../../contract/screens'
import { MuteButton, useSoundPlace } from '../../show/sound/setting'
import Log from '../../story/log'
import { InSystem } from '../../systems/registry'
import { Connected, useConnection } from '../../table/connection'
import { TableShow, Television } from '../../television/television'
import { Appearance } from '../../ui/appearance'
import { DialogButton } from '../../ui/dialog'
import { later, t } from '../../words'
import { FightsButton } from '../replay/fights-button'
import './watch.css'

const NightShow = later(() => import('../../night/television'))

export default function Watch({ table, pass }: { table: string; pass: string }) {
  const credentials = { role: 'spectator', table, pass } as const
  useConnection(credentials)
  useSoundPlace('loud')
  return (
    <Connected>
      {(view) => (
        <InSystem id={view.system}>
          <Watching view={view} credentials={credentials} />
        </InSystem>
      )}
    </Connected>
  )
}

interface WatchingProps {
  view: TableView
  credentials: Credentials
  /** Left out, it is the table's. */
  name?: string
  /** What stands in the name's place. */
  children?: ReactNode
}

export function Watching({ view, credentials, name = view.name, children }: WatchingProps) {
  const { Rules } = useScreens()
  return (
    <main className="watch">
      <Television>
        {view.night ? (
          <NightShow view={view} night={view.night} />
        ) : (
          <TableShow view={view} aftermath={<Aftermath credentials={credentials} />} />
        )}
      </Television>
      <footer>
        {children ?? <span className="name muted">{view.fight && name}</span>}
        {view.fight && (
          <DialogButton title={t('log.title')} className="button quiet">
            <Log />
          </DialogButton>
        )}
        <FightsButton credentials={credentials} className="button quiet" />
        <DialogButton title={t('rules')} className="button quiet">
          <Rules />
        </DialogButton>
        <DialogButton title={t('look.title')} className="button quiet">
          <Appearance />
        </DialogButton>
        <MuteButton />
      </footer>
    </main>
  )
}
