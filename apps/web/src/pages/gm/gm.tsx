import type { FightView, TableView } from '@holmgang/protocol'
import { Suspense } from 'react'
import { Aftermath } from '../../aftermath'
import { asGm } from '../../browser/visits'
import { useScreens } from '../../contract/screens'
import { Roller } from '../../dice/roller'
import { useSoundPlace } from '../../show/sound/setting'
import { Announcer } from '../../story/latest'
import Log from '../../story/log'
import { InSystem } from '../../systems/registry'
import { Connected, useConnection } from '../../table/connection'
import { HomeLink, Loading, Notice } from '../../ui/notice'
import { later, t } from '../../words'
import { useGmKey } from './gm-key'
import { Invitation } from './invitation'
import { Requests } from './requests'
import { Roster } from './roster'
import { Setup } from './setup'
import { TopBar } from './top-bar'
import './gm.css'

const Host = later(() => import('../night/host'))

export default function Gm({ table }: { table: string }) {
  const key = useGmKey(table)
  useConnection(key ? { role: 'gm', table, key } : undefined)
  if (!key) {
    return (
      <Notice title={t('gm.noKey')} text={t('gm.noKeyText')}>
        <HomeLink />
      </Notice>
    )
  }
  return (
    <Connected>
      {(view) => (
        <InSystem id={view.system}>
          {view.night ? <Host table={table} view={view} night={view.night} /> : <Dashboard table={table} view={view} />}
        </InSystem>
      )}
    </Connected>
  )
}

function Dashboard({ table, view }: { table: string; view: TableView }) {
  const { fight } = view
  useSoundPlace('quiet')
  return (
    <div className="gm">
      <TopBar table={table} view={view} />
      <aside className="panel gm-side" aria-label={t('gm.roster')}>
        <Roster fight={fight} />
        <Invitation table={table} view={view} />
      </aside>
      <main className={fight ? 'gm-main' : 'gm-main gm-setup'}>
        <Suspense fallback={<Loading />}>
          {fight ? (
            <Battle fight={fight} />
          ) : (
            <>
              <Requests fight={undefined} />
              <Aftermath credentials={asGm(table)} />
              <Setup key={view.system} system={view.system} />
            </>
          )}
        </Suspense>
      </main>
      {fight && (
        <aside className="panel gm-log" aria-label={t('log.title')}>
          <Suspense>
            <Requests fight={fight} />
          </Suspense>
          <h2 className="caption">{t('log.title')}</h2>
          <div>
            <Log />
          </div>
          <Roller />
        </aside>
      )}
    </div>
  )
}

function Battle({ fight }: { fight: FightView }) {
  const { Board } = useScreens()
  return (
    <>
      <Board key={fight.number} fight={fight} />
      <Announcer />
    </>
  )
}
