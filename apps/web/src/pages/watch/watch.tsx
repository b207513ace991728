import type { Credentials, FightView } from '@holmgang/protocol'
import { FightsButton } from '../../replay/fights-button'
import Log from '../../story/log'
import { useScreens } from '../../systems/current'
import { InSystem } from '../../systems/registry'
import { Connected, useConnection } from '../../table/connection'
import { DialogButton } from '../../ui/dialog'
import { Look } from '../../ui/look'
import { Notice } from '../../ui/notice'
import { t } from '../../words'
import './watch.css'

export default function Watch({ table, pass }: { table: string; pass: string }) {
  const credentials = { role: 'spectator', table, pass } as const
  useConnection(credentials)
  return (
    <Connected>
      {({ name, fight }) =>
        fight ? (
          <InSystem id={fight.system}>
            <Watching name={name} fight={fight} credentials={credentials} />
          </InSystem>
        ) : (
          <Notice title={name} text={t('watch.noFight')}>
            <FightsButton credentials={credentials} />
          </Notice>
        )
      }
    </Connected>
  )
}

export function Watching({ name, fight, credentials }: { name: string; fight: FightView; credentials: Credentials }) {
  const { Watch: Scene, Rules } = useScreens()
  return (
    <main className="watch">
      <Scene key={fight.number} fight={fight} />
      <footer>
        <span className="name muted">{name}</span>
        <DialogButton title={t('log.title')} className="button quiet">
          <Log />
        </DialogButton>
        <FightsButton credentials={credentials} className="button quiet" />
        <DialogButton title={t('rules')} className="button quiet">
          <Rules />
        </DialogButton>
        <DialogButton title={t('look.title')} className="button quiet">
          <Look />
        </DialogButton>
      </footer>
    </main>
  )
}
