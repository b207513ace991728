import type { Named } from '@holmgang/rules'
import { send, useTable } from '../table/store'
import { Button } from '../ui/button'
import { DialogButton } from '../ui/dialog'
import { download } from '../ui/forms/files'
import { SendButton } from '../ui/forms/form'
import { later, t } from '../words'
import { language } from '../words/language'
import { SheetLabel } from './sheet-label'
import { useStock } from './stock'

/** Excel reads a CSV by the list separator of its own language. */
const SEPARATOR = language === 'sv' ? ';' : ','

const RosterImport = later(() => import('./roster-import'))

/** The ways to fill a library, and to take its fighters away. */
export function Stocking({ sheets }: { sheets: readonly Named[] }) {
  const { system } = useStock()
  const name = useTable((table) => table.view?.name)

  async function save(format: 'csv' | 'json') {
    const { writeRoster } = await import('@holmgang/files/roster')
    download(`${name}.${format}`, new Blob([writeRoster(system, sheets, format, SEPARATOR)]))
  }

  return (
    <>
      <DialogButton title={t('library.ready')}>
        <Ready sheets={sheets} />
      </DialogButton>
      <DialogButton wide title={t('library.import')}>
        {(close) => <RosterImport system={system.id} shelved={sheets} onDone={close} />}
      </DialogButton>
      {(['csv', 'json'] as const).map((format) => (
        <Button key={format} disabled={sheets.length === 0} onClick={() => save(format)}>
          {t('library.export', { format: format.toUpperCase() })}
        </Button>
      ))}
    </>
  )
}

function Ready({ sheets }: { sheets: readonly Named[] }) {
  const { system, ready } = useStock()
  return (
    <ul>
      {ready.map((sheet) => {
        const { name } = sheet
        const isShelved = sheets.some((other) => other.name === name)
        return (
          <li key={name} className="library-entry">
            <SheetLabel sheet={sheet} />
            <SendButton
              aria-label={t(isShelved ? 'library.anotherNamed' : 'library.addNamed', { name })}
              onSend={() => send({ type: 'addFighters', system: system.id, sheets: [sheet], duplicates: 'number' })}
            >
              {t(isShelved ? 'library.another' : 'library.addOne')}
            </SendButton>
          </li>
        )
      })}
    </ul>
  )
}
