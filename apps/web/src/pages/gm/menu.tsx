import type { TableView } from '@holmgang/protocol'
import {
  Anvil,
  BookOpen,
  Download,
  FlaskConical,
  History,
  Library,
  type LucideIcon,
  Settings2,
  Smartphone,
  Upload,
} from 'lucide-react'
import type { ReactNode } from 'react'
import { asGm } from '../../browser/visits'
import { useScreens } from '../../contract/screens'
import { GearTrial, Lab } from '../../lab/buttons'
import { systemTitle } from '../../systems/registry'
import { Dialog } from '../../ui/dialog'
import { Menu, type MenuItem } from '../../ui/menu'
import { later, t } from '../../words'
import { Phones } from './phones'
import { Reinforcements } from './reinforcements'
import { TableMenu } from './table-menu'

const Armoury = later(() => import('../../library/armoury'))
const PackExport = later(() => import('../../library/pack-export'))
const PackImport = later(() => import('../../library/pack-import'))
const Fights = later(() => import('../replay/fights'))

/** All that a GM needs only now and then. */
export function GmMenu({ table, view: { fight, name } }: { table: string; view: TableView }) {
  const { Rules, hasArmoury } = useScreens()
  const ofTheFight = fight
    ? [
        item(Library, t('library.title'), () => <Reinforcements fight={fight} />, WIDE),
        item(FlaskConical, t('lab.title'), () => <Lab subject="fight" />, WIDE),
      ]
    : []
  const credentials = asGm(table)
  return (
    <Menu
      title={t('gm.menu')}
      groups={[
        [...ofTheFight, item(BookOpen, t('rules'), () => <Rules />, WIDE)],
        [
          ...(hasArmoury ? [item(Anvil, t('gm.armoury'), () => <Armoury Trial={GearTrial} />, WIDE)] : []),
          item(Download, t('gm.exportPack'), (close) => <PackExport onDone={close} />, WIDE),
          item(Upload, t('gm.importPack'), (close) => <PackImport systemTitle={systemTitle} onDone={close} />, WIDE),
        ],
        [
          item(Smartphone, t('phones.title'), () => <Phones />),
          item(History, t('replays'), (close) => <Fights credentials={credentials} onPick={close} />),
          item(Settings2, t('gm.table'), () => <TableMenu table={table} name={name} />),
        ],
      ]}
    />
  )
}

const WIDE = { wide: true }

function item(
  icon: LucideIcon,
  title: string,
  body: (close: () => void) => ReactNode,
  { wide } = { wide: false },
): MenuItem {
  return {
    icon,
    title,
    dialog: (close) => (
      <Dialog title={title} wide={wide} onClose={close}>
        {body(close)}
      </Dialog>
    ),
  }
}
