import type { Credentials, TableView } from '@holmgang/protocol'
import { useScreens } from '../../contract/screens'
import { MuteButton, useSoundPlace } from '../../show/sound/setting'
import Log from '../../story/log'
import { InSystem } from '../../systems/registry'
import { Connected, useConnection } from '../../table/connection'
import { Television } from '../../television/television'
import { Appearance } from '../../ui/appearance'
import { DialogButton } from '../../ui/dialog'
import { t } from '../../words'
import { FightsButton } from '../replay/fights-button'
import './watch.css'

export default function Watch({ table, pass }: { table: string; pass: string }) {
  const credentials = { role: 'spectator', table, pass } as const
  useConnection(credentials)
  useSoundPlace('loud')
  return (
    <Connected>
      {(view) => (
        <InSystem id={view.system}>
          <Watching name={view.name} view={view} credentials={credentials} />
        </InSystem>
      )}
    </Connected>
  )
}

export function Watching({ name, view, credentials }: { name: string; view: TableView; credentials: Credentials }) {
  const { Rules } = useScreens()
  return (
    <main className="watch">
      <Television view={view} />
      <footer>
        <span className="name muted">{view.fight && name}</span>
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
