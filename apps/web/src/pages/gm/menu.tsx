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
import { Lab } from '../../lab/button'
import { Armoury } from '../../library/armoury'
import { PackExport, PackImport } from '../../library/pack'
import { Dialog } from '../../ui/dialog'
import { Menu, type MenuItem } from '../../ui/menu'
import { later, t } from '../../words'
import { Phones } from './phones'
import { Reinforcements } from './reinforcements'
import { TableMenu } from './table-menu'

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
  const armoury: MenuItem = { icon: Anvil, title: t('gm.armoury'), dialog: (close) => <Armoury onClose={close} /> }
  const credentials = asGm(table)
  return (
    <Menu
      title={t('gm.menu')}
      groups={[
        [...ofTheFight, item(BookOpen, t('rules'), () => <Rules />, WIDE)],
        [
          ...(hasArmoury ? [armoury] : []),
          { icon: Download, title: t('gm.exportPack'), dialog: (close) => <PackExport onClose={close} /> },
          { icon: Upload, title: t('gm.importPack'), dialog: (close) => <PackImport onClose={close} /> },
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
