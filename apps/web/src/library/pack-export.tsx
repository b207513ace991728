import { castOf, writePack } from '@holmgang/files/pack/write'
import { useState } from 'react'
import { useScreens } from '../contract/screens'
import { useTable } from '../table/store'
import { Button } from '../ui/button'
import { download } from '../ui/forms/files'
import { Check } from '../ui/forms/options'
import { gearKey, PARTS, type Part, useOwnParts } from './pack-parts'
import { useStock } from './stock'
import { t } from './words'
import './pack.css'

export { loadWords } from './words'

interface Row {
  readonly key: string
  readonly title: string
  /** An encounter that is ticked needs this fighter. */
  readonly isBrought?: boolean
}

/** The GM ticks what goes in. At first that is everything. */
export default function PackExport({ onDone }: { onDone(): void }) {
  const { system } = useStock()
  const { gearTitle } = useScreens()
  const own = useOwnParts(system.id)
  const tableName = useTable((table) => table.view?.name)
  const [unticked, setUnticked] = useState<ReadonlySet<string>>(new Set())
  const [hasNotes, setNotes] = useState(false)

  const isTicked = (part: Part, key: string) => !unticked.has(`${part} ${key}`)
  function tick(part: Part, rows: readonly Row[], on: boolean) {
    const keys = rows.map(({ key }) => `${part} ${key}`)
    setUnticked(new Set(on ? [...unticked].filter((key) => !keys.includes(key)) : [...unticked, ...keys]))
  }

  const encounters = own.encounters.filter(({ name }) => isTicked('encounters', name))
  const brought = new Set(encounters.flatMap(castOf))
  const packed = {
    gear: own.gear.filter((item) => isTicked('gear', gearKey(item))),
    encounters,
    fighters: own.fighters.filter(({ id }) => brought.has(id) || isTicked('fighters', id)),
    presets: own.presets.filter(({ name }) => isTicked('presets', name)),
  }
  const count = PARTS.reduce((sum, part) => sum + packed[part].length, 0)
  const rows: Record<Part, Row[]> = {
    gear: own.gear.map((item) => ({ key: gearKey(item), title: gearTitle(item.name) })),
    encounters: own.encounters.map(({ name }) => ({ key: name, title: name })),
    fighters: own.fighters.map(({ id, sheet }) => ({ key: id, title: sheet.name, isBrought: brought.has(id) })),
    presets: own.presets.map(({ name }) => ({ key: name, title: name })),
  }
  const filled = PARTS.filter((part) => rows[part].length > 0)

  function save() {
    const fighters = packed.fighters.map((entry) => (hasNotes ? entry : { ...entry, note: undefined }))
    download(`${tableName}.pack.json`, new Blob([writePack(system, { ...packed, fighters })]))
    onDone()
  }

  if (filled.length === 0) return <p>{t('pack.nothing')}</p>
  return (
    <>
      <p className="muted">{t('pack.exportAbout')}</p>
      {filled.map((part) => (
        <section key={part} className="pack-part" aria-label={t(`pack.part.${part}`)}>
          <div className="row">
            <h3 className="caption">{t(`pack.part.${part}`)}</h3>
            <label className="check">
              <input
                type="checkbox"
                aria-label={t('pack.allOf', { part: t(`pack.part.${part}`) })}
                checked={rows[part].every(({ key }) => isTicked(part, key))}
                onChange={({ target }) => tick(part, rows[part], target.checked)}
              />
              {t('pack.all')}
            </label>
          </div>
          <ul>
            {rows[part].map((row) => (
              <li key={row.key}>
                <label className="check">
                  <input
                    type="checkbox"
                    checked={row.isBrought || isTicked(part, row.key)}
                    disabled={row.isBrought}
                    onChange={({ target }) => tick(part, [row], target.checked)}
                  />
                  <span>
                    {row.title} {row.isBrought && <small className="muted">{t('pack.brought')}</small>}
                  </span>
                </label>
              </li>
            ))}
          </ul>
        </section>
      ))}
      {packed.fighters.some(({ note }) => note) && (
        <Check label={t('pack.notes')} checked={hasNotes} onChange={setNotes} />
      )}
      <div className="row end dialog-actions">
        <Button look="primary large" disabled={count === 0} onClick={save}>
          {t('pack.save', { count })}
        </Button>
      </div>
    </>
  )
}
