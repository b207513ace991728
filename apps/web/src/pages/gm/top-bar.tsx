import type { FightView, TableView } from '@holmgang/protocol'
import { Suspense } from 'react'
import { Link } from 'wouter'
import { useScreens } from '../../systems/current'
import { InSystem } from '../../systems/registry'
import { send } from '../../table/store'
import { ConfirmButton, DialogButton } from '../../ui/dialog'
import { t } from '../../words'
import { TableMenu } from './table-menu'

export function TopBar({ table, view }: { table: string; view: TableView }) {
  return (
    <header className="row gm-top">
      <Link href="/" className="name">
        Holmgang
      </Link>
      <h1>{view.name}</h1>
      <Suspense>
        {view.fight && (
          <InSystem id={view.fight.system}>
            <FightTools fight={view.fight} />
          </InSystem>
        )}
      </Suspense>
      <DialogButton title={t('gm.table')}>
        <TableMenu table={table} name={view.name} />
      </DialogButton>
    </header>
  )
}

function FightTools({ fight }: { fight: FightView }) {
  const { Rules, Settings } = useScreens()
  return (
    <>
      {fight.outcome && (
        <button type="button" className="button primary" onClick={() => send({ type: 'rematch', fight: fight.number })}>
          {t('gm.rematch')}
        </button>
      )}
      <ConfirmButton
        title={t('gm.endFight')}
        warning={t('gm.endFightWarning')}
        onConfirm={() => send({ type: 'closeFight', fight: fight.number })}
      />
      <DialogButton title={t('gm.settings')}>
        <Settings fight={fight} />
      </DialogButton>
      <DialogButton title={t('rules')} wide>
        <Rules />
      </DialogButton>
    </>
  )
}
