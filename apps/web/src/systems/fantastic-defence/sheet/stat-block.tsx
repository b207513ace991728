import type { Sheet } from '@holmgang/rules/fantastic-defence'
import { type StatBlock as Block, readStatBlock, readStatBlocks } from '@holmgang/rules/fantastic-defence'
import { useId, useRef, useState } from 'react'
import type { Change } from '../../../ui/forms/edits'
import { Select } from '../../../ui/forms/options'
import { listed } from '../../../words/language'
import { t } from '../words'

const fieldsOf = (sheet: Partial<Sheet>) => Object.keys(sheet) as (keyof Sheet)[]

const only = (sheet: Partial<Sheet>, fields: readonly (keyof Sheet)[]): Partial<Sheet> =>
  Object.fromEntries(fields.map((field) => [field, sheet[field]]))

/** Pasted text fills the editor, for the GM to check before saving. */
export function StatBlock({ sheet, onChange }: { sheet: Sheet; onChange: Change<Sheet> }) {
  const [{ blocks, chosen }, setPasted] = useState({ blocks: [] as readonly Block[], chosen: 0 })
  /** What the last paste wrote, and what it wrote over. */
  const last = useRef<{ written: Partial<Sheet>; replaced: Partial<Sheet> }>({ written: {}, replaced: {} })
  const id = useId()

  function fill(from: readonly Block[], place: number) {
    setPasted({ blocks: from, chosen: place })
    const written = from[place]?.sheet
    if (!written) return
    // One creature must not inherit another's numbers, but what has been typed since is the GM's own.
    const untouched = fieldsOf(last.current.written).filter((field) => sheet[field] === last.current.written[field])
    const restored = only(last.current.replaced, untouched)
    last.current = { written, replaced: only({ ...sheet, ...restored }, fieldsOf(written)) }
    onChange({ ...restored, ...written })
  }

  function paste(text: string) {
    const all = readStatBlocks(text)
    // Loose lines, such as a Full Attack alone, fill in their part of the sheet.
    fill(all.length === 0 && text.trim() ? [readStatBlock(text)] : all, 0)
  }

  const read = blocks[chosen]
  return (
    <>
      <div className="field">
        <label htmlFor={id}>{t('statBlock.paste')}</label>
        <textarea id={id} rows={2} placeholder={t('statBlock.about')} onChange={(event) => paste(event.target.value)} />
        <small role="status">
          {read && read.missing.length > 0 ? (
            <span className="problem">{t('statBlock.missing', { lines: listed(read.missing) })}</span>
          ) : (
            read && t('statBlock.read')
          )}{' '}
          {read && read.leftOut.length > 0 && t('statBlock.leftOut', { parts: read.leftOut.join('; ') })}
        </small>
      </div>
      {blocks.length > 1 && (
        <Select
          label={t('statBlock.choose', { count: blocks.length })}
          options={[...blocks.keys()].map(String)}
          value={String(chosen)}
          titleOf={(place) =>
            blocks[Number(place)]?.sheet.name ?? t('statBlock.unnamed', { number: Number(place) + 1 })
          }
          onChange={(place) => fill(blocks, Number(place))}
        />
      )}
    </>
  )
}
