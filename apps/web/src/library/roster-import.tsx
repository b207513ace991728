import { makeKey } from '@holmgang/client'
import type { RosterResult } from '@holmgang/files/roster'
import { DUPLICATES } from '@holmgang/protocol'
import type { Named } from '@holmgang/rules'
import { useId, useRef, useState } from 'react'
import { useScreens } from '../contract/screens'
import { Button } from '../ui/button'
import { useUnsaved } from '../ui/forms/edits'
import { FileButton } from '../ui/forms/files'
import { Form } from '../ui/forms/form'
import { Options } from '../ui/forms/options'
import { Loading } from '../ui/notice'
import { t } from '../words'
import { MOST_PREVIEWED, matcher, useImport } from './importing'
import { leftOutOf, problemText, read } from './read-roster'
import { SheetLabel } from './sheet-label'

interface ImportProps {
  system: string
  /** Those who are in the library already. */
  shelved: readonly Named[]
  onDone(): void
}

/** Reads a file or pasted cells in the browser, and shows what would come in before anything does. */
export default function RosterImport({ system, shelved, onDone }: ImportProps) {
  const screens = useScreens()
  const [preview, setPreview] = useState<{ id: string; result: RosterResult<Named> }>()
  const [isReading, setReading] = useState(false)
  const latest = useRef<unknown>(undefined)
  const id = useId()
  useUnsaved(typeof latest.current === 'string' && preview !== undefined)

  async function show(source: File | string) {
    latest.current = source
    setReading(source instanceof File)
    const result = source === '' ? undefined : await read(screens, source)
    if (latest.current !== source) return
    setReading(false)
    setPreview(result && { id: makeKey(), result })
  }

  const result = isReading ? undefined : preview?.result
  return (
    <>
      <p className="muted">{t('roster.about')}</p>
      <div className="row">
        <FileButton label={t('roster.file')} onFile={show} />
      </div>
      <div className="field">
        <label htmlFor={id}>{t('roster.paste')}</label>
        <textarea id={id} rows={3} wrap="off" onChange={(event) => show(event.target.value)} />
      </div>
      {isReading && <Loading />}
      {result && !result.ok && (
        <div className="problem" role="alert">
          <b>{t('roster.refused')}</b>
          {result.problems.map((problem) => (
            <p key={problem.message}>{problemText(problem)}</p>
          ))}
        </div>
      )}
      {preview && result?.ok && (
        <>
          <ul aria-label={t('roster.preview')}>
            {[...result.value.sheets.slice(0, MOST_PREVIEWED).entries()].map(([place, sheet]) => (
              <li key={place} className="library-entry">
                <SheetLabel sheet={sheet} />
                <small className="muted">{t(`side.${sheet.side}`)}</small>
              </li>
            ))}
          </ul>
          {[...leftOutOf(result.value).entries()].map(([place, line]) => (
            <p key={place}>{line}</p>
          ))}
          <Import key={preview.id} id={preview.id} sheets={result.value.sheets} {...{ system, shelved, onDone }} />
        </>
      )}
    </>
  )
}

function Import({ id, sheets, system, shelved, onDone }: ImportProps & { id: string; sheets: readonly Named[] }) {
  const sendImport = useImport(id)
  const [duplicates, setDuplicates] = useState<(typeof DUPLICATES)[number]>('skip')
  const known = sheets.map(({ name }) => name).filter(matcher(shelved.map(({ name }) => name)))
  const count = sheets.length - (duplicates === 'skip' ? known.length : 0)
  const bringIn = async () => (await sendImport({ type: 'addFighters', system, sheets, duplicates })) && onDone()

  return (
    <Form className="row end fields dialog-actions" onSend={bringIn}>
      {known.length > 0 && (
        <Options
          label={t('roster.known', { count: known.length, name: known[0] ?? '' })}
          options={DUPLICATES}
          value={duplicates}
          titleOf={(option) => t(`roster.duplicates.${option}`)}
          onChange={setDuplicates}
        />
      )}
      <Button type="submit" look="primary large" disabled={count === 0}>
        {t('roster.import', { count })}
      </Button>
    </Form>
  )
}
