import type { Named } from '@holmgang/rules'
import { use, useState } from 'react'
import { useScreens } from '../contract/screens'
import type { Stock } from '../contract/stock'
import { send, useTable } from '../table/store'
import { Button } from '../ui/button'
import { DialogButton } from '../ui/dialog'
import { download } from '../ui/forms/files'
import { later, t } from '../words'
import { language } from '../words/language'
import { SheetLabel } from './sheet-label'

/** Excel reads a CSV by the list separator of its own language. */
const SEPARATOR = language === 'sv' ? ';' : ','

const RosterImport = later(() => import('./roster-import'))

/** The ways to fill a library, and to take its fighters away. */
export function Stocking({ system, sheets }: { system: string; sheets: readonly Named[] }) {
  const { loadStock } = useScreens()
  const name = useTable((table) => table.view?.name)
  const [stock] = useState(loadStock)

  async function save(format: 'csv' | 'json') {
    const { writeRoster } = await import('@holmgang/files/roster')
    download(`${name}.${format}`, new Blob([writeRoster((await stock).system, sheets, format, SEPARATOR)]))
  }

  return (
    <>
      <DialogButton title={t('library.ready')}>
        <Ready system={system} stock={stock} sheets={sheets} />
      </DialogButton>
      <DialogButton wide title={t('library.import')}>
        {(close) => <RosterImport system={system} shelved={sheets} onDone={close} />}
      </DialogButton>
      {(['csv', 'json'] as const).map((format) => (
        <Button key={format} disabled={sheets.length === 0} onClick={() => save(format)}>
          {t('library.export', { format: format.toUpperCase() })}
        </Button>
      ))}
    </>
  )
}

function Ready({ system, stock, sheets }: { system: string; stock: Promise<Stock>; sheets: readonly Named[] }) {
  return (
    <ul>
      {use(stock).ready.map((sheet) => {
        const { name } = sheet
        const isShelved = sheets.some((other) => other.name === name)
        return (
          <li key={name} className="library-entry">
            <SheetLabel sheet={sheet} />
            <Button
              aria-label={t(isShelved ? 'library.anotherNamed' : 'library.addNamed', { name })}
              onClick={() => send({ type: 'addFighters', system, sheets: [sheet], duplicates: 'number' })}
            >
              {t(isShelved ? 'library.another' : 'library.addOne')}
            </Button>
          </li>
        )
      })}
    </ul>
  )
}
