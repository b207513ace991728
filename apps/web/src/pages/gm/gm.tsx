import type { FightView, TableView } from '@holmgang/protocol'
import { Suspense } from 'react'
import { Announcer } from '../../story/latest'
import { Log } from '../../story/log'
import { useScreens } from '../../systems/current'
import { InSystem, MAIN_SYSTEM } from '../../systems/registry'
import { Connected, useConnection } from '../../table/connection'
import { HomeLink, Loading, Notice } from '../../ui/notice'
import { t } from '../../words'
import { useGmKey } from './gm-key'
import { Invitation } from './invitation'
import { Roster } from './roster'
import { Setup } from './setup'
import { TopBar } from './top-bar'
import './gm.css'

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
  return <Connected>{(view) => <Dashboard table={table} view={view} />}</Connected>
}

function Dashboard({ table, view }: { table: string; view: TableView }) {
  return (
    <div className="gm">
      <TopBar table={table} view={view} />
      <aside className="panel gm-side" aria-label={t('gm.roster')}>
        <Roster />
        <Invitation table={table} view={view} />
      </aside>
      <Suspense fallback={<Loading />}>
        <InSystem id={view.fight?.system ?? MAIN_SYSTEM}>
          {view.fight ? <Battle fight={view.fight} /> : <Setup library={Object.values(view.gm?.library ?? {})} />}
        </InSystem>
      </Suspense>
    </div>
  )
}

function Battle({ fight }: { fight: FightView }) {
  const { Board } = useScreens()
  return (
    <>
      <main className="gm-battle">
        <Board key={fight.number} fight={fight} />
        <Announcer />
      </main>
      <aside className="panel stack gm-log" aria-label={t('log.title')}>
        <h2 className="caption">{t('log.title')}</h2>
        <Log />
      </aside>
    </>
  )
}
