import type { LibraryEntry } from '@holmgang/protocol'
import { SIDES, type Side } from '@holmgang/rules/engine'
import { Copy } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useScreens } from '../contract/screens'
import { GmNote } from '../referee/note'
import { EditButton, RemoveButton } from '../referee/row-buttons'
import { inOrder } from '../table/roster'
import { send, useGm } from '../table/store'
import { IconButton } from '../ui/button'
import { DialogButton } from '../ui/dialog'
import { TextField } from '../ui/forms/text-field'
import { t } from '../words'
import { listed } from '../words/language'
import { SheetLabel } from './sheet-label'
import { Stocking } from './stocking'
import './shelf.css'

/** A library may hold thousands, and the rest are found by name. */
const MOST_LISTED = 60

interface ShelfProps {
  system: string
  /** Puts a fighter's name and summary into a row, with the way to send them to a fight. */
  children(entry: LibraryEntry, label: ReactNode): ReactNode
}

/** The table's fighters of one system, by side. */
export function Shelf({ system, children }: ShelfProps) {
  const all = inOrder(useGm().library).filter((entry) => entry.system === system)
  const [search, setSearch] = useState('')
  const found = all.filter(({ sheet }) => sheet.name.toLowerCase().includes(search.trim().toLowerCase()))
  return (
    <div className="shelf">
      <div className="row">
        <Stocking sheets={all.map(({ sheet }) => sheet)} />
        {(all.length > 10 || search) && (
          <TextField
            hideLabel
            type="search"
            label={t('library.search')}
            placeholder={t('library.search')}
            value={search}
            onChange={setSearch}
          />
        )}
      </div>
      {SIDES.map((side) => {
        const entries = found.filter(({ sheet }) => sheet.side === side)
        return (
          <section key={side} className="panel stack" data-side={side}>
            <h2>{t(`side.${side}`)}</h2>
            {entries.length === 0 && (
              <p className="muted">{t(search ? 'library.noneFound' : `library.none.${side}`)}</p>
            )}
            <ul>
              {entries.slice(0, MOST_LISTED).map((entry) => (
                <li key={entry.id} className="library-entry">
                  {children(entry, <SheetLabel sheet={entry.sheet} />)}
                  <EntryTools entry={entry} />
                </li>
              ))}
            </ul>
            {entries.length > MOST_LISTED && (
              <p className="muted">{t('library.more', { count: entries.length - MOST_LISTED })}</p>
            )}
            <div className="row">
              <DialogButton wide title={t(`library.add.${side}`)}>
                {(close) => <Editor system={system} side={side} onSaved={close} />}
              </DialogButton>
            </div>
          </section>
        )
      })}
    </div>
  )
}

function EntryTools({ entry }: { entry: LibraryEntry }) {
  const { id, system, sheet } = entry
  const { name } = sheet
  const uses = useGm().encounters.filter(({ fighters, reserve = [] }) => [...fighters, ...reserve].includes(id))
  const encounters = listed(uses.map((encounter) => encounter.name))
  return (
    <>
      <EditButton name={name}>
        {(close) => (
          <>
            <GmNote fighter={id} />
            <Editor system={system} side={sheet.side} entry={entry} onSaved={close} />
          </>
        )}
      </EditButton>
      <IconButton
        icon={Copy}
        label={t('library.copy', { name })}
        onClick={() => send({ type: 'copyFighter', fighter: id })}
      />
      <RemoveButton
        name={name}
        warning={
          uses.length > 0 ? t('library.removeUsed', { encounters, count: uses.length }) : t('library.removeWarning')
        }
        onConfirm={() => send({ type: 'removeFighter', fighter: id })}
      />
    </>
  )
}

function Editor({
  system,
  side,
  entry,
  onSaved,
}: {
  system: string
  side: Side
  entry?: LibraryEntry
  onSaved(): void
}) {
  const { SheetEditor } = useScreens()
  return (
    <SheetEditor
      side={side}
      sheet={entry?.sheet}
      onSave={async (sheet) => (await send({ type: 'saveFighter', fighter: entry?.id, system, sheet })) && onSaved()}
    />
  )
}
