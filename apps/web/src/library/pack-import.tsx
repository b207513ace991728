import { makeKey } from '@holmgang/client'
import type { Pack } from '@holmgang/files/pack/read'
import type { RuleSystem } from '@holmgang/rules'
import { ok, refuse } from '@holmgang/rules/engine'
import { type ReactNode, useRef, useState } from 'react'
import { useScreens } from '../contract/screens'
import type { GearScreens } from '../contract/stock'
import { Button } from '../ui/button'
import { FileButton } from '../ui/forms/files'
import { Form } from '../ui/forms/form'
import { Options } from '../ui/forms/options'
import { Loading } from '../ui/notice'
import { toast } from '../ui/toasts'
import { t as common } from '../words'
import { refusalText } from '../words/refusal'
import { castText } from './cast'
import { MOST_PREVIEWED, matcher, useImport } from './importing'
import { gearKey, PARTS, type Part, useOwnParts } from './pack-parts'
import { useGearScreens, useStock } from './stock'
import { t } from './words'
import './pack.css'

export { loadWords } from './words'

interface PackImportProps {
  systemTitle(id: string): string
  onDone(): void
}

type Reading = { readonly id: string; readonly pack: Pack } | { readonly problem: string }

async function read(file: File, system: RuleSystem, titleOf: (id: string) => string): Promise<Reading> {
  try {
    const { PACK_BYTES, readPack } = await import('@holmgang/files/pack/read')
    // One byte past the limit is enough for the reader to refuse it.
    const bytes = new Uint8Array(await file.slice(0, PACK_BYTES + 1).arrayBuffer())
    const result = readPack(bytes, (id) =>
      id === system.id ? ok(system) : refuse('other-system', t('pack.otherSystem', { system: titleOf(id) })),
    )
    if (!result.ok) {
      const { code, ...why } = result.refusal
      return { problem: code === 'invalid' ? refusalText({ code, ...why }) : why.message }
    }
    const pack = result.value
    return PARTS.some((part) => pack[part].length > 0) ? { id: makeKey(), pack } : { problem: t('pack.empty') }
  } catch {
    return { problem: common('roster.unread') }
  }
}

/** Reads a pack in the browser, and shows what would come in before anything does. */
export default function PackImport({ systemTitle, onDone }: PackImportProps) {
  const { system } = useStock()
  const gear = useGearScreens()
  const [reading, setReading] = useState<Reading | 'underway'>()
  const latest = useRef<File>(undefined)

  async function show(file: File) {
    latest.current = file
    setReading('underway')
    const done = await read(file, system, systemTitle)
    if (latest.current === file) setReading(done)
  }

  return (
    <>
      <p className="muted">{t('pack.importAbout')}</p>
      <div className="row">
        <FileButton label={common('roster.file')} onFile={show} />
      </div>
      {reading === 'underway' ? (
        <Loading />
      ) : reading && 'pack' in reading ? (
        <Contents key={reading.id} {...reading} gear={gear} onDone={onDone} />
      ) : (
        reading && (
          <p className="problem" role="alert">
            {reading.problem}
          </p>
        )
      )}
    </>
  )
}

interface Row {
  readonly title: string
  readonly about?: ReactNode
  readonly hasNamesake: boolean
}

function useRows(pack: Pack, screens: GearScreens | undefined): Record<Part, Row[]> {
  const { SheetSummary, gearTitle } = useScreens()
  const own = useOwnParts(pack.system)
  const has = {
    gear: matcher(own.gear.map(gearKey)),
    encounter: matcher(own.encounters.map(({ name }) => name)),
    fighter: matcher(own.fighters.map(({ sheet }) => sheet.name)),
    preset: matcher(own.presets.map(({ name }) => name)),
  }
  const sheets = new Map(pack.fighters.map(({ id, sheet }) => [id, sheet]))
  return {
    gear: pack.gear.map((item) => ({
      title: gearTitle(item.name),
      about: screens?.summaryOf(item),
      hasNamesake: has.gear(gearKey(item)),
    })),
    encounters: pack.encounters.map(({ name, ...lineup }) => ({
      title: name,
      about: castText(lineup, (id) => sheets.get(id)),
      hasNamesake: has.encounter(name),
    })),
    fighters: pack.fighters.map(({ sheet }) => ({
      title: sheet.name,
      about: <SheetSummary sheet={sheet} />,
      hasNamesake: has.fighter(sheet.name),
    })),
    presets: pack.presets.map(({ name }) => ({ title: name, hasNamesake: has.preset(name) })),
  }
}

interface ContentsProps {
  id: string
  pack: Pack
  gear: GearScreens | undefined
  onDone(): void
}

function Contents({ id, pack, gear, onDone }: ContentsProps) {
  const sendImport = useImport(id)
  const rows = useRows(pack, gear)
  const [namesakes, setNamesakes] = useState<'keep' | 'replace'>('keep')
  const all = Object.values(rows).flat()
  const known = all.filter(({ hasNamesake }) => hasNamesake)
  const count = all.length - (namesakes === 'keep' ? known.length : 0)

  async function bringIn() {
    if (!(await sendImport({ type: 'importPack', pack, replace: namesakes === 'replace' }))) return
    toast(t('pack.done'))
    onDone()
  }

  return (
    <>
      {PARTS.filter((part) => rows[part].length > 0).map((part) => (
        <section key={part} className="pack-part" aria-label={t(`pack.part.${part}`)}>
          <h3 className="caption">{t(`pack.part.${part}`)}</h3>
          <ul>
            {[...rows[part].slice(0, MOST_PREVIEWED).entries()].map(([place, { title, about, hasNamesake }]) => (
              <li key={place} className="pack-entry">
                <span>
                  <span className="name">{title}</span>{' '}
                  <small className="pack-fate" data-known={hasNamesake || undefined}>
                    {t(`pack.fate.${hasNamesake ? namesakes : 'new'}`)}
                  </small>
                </span>{' '}
                <small className="muted">{about}</small>
              </li>
            ))}
          </ul>
          {rows[part].length > MOST_PREVIEWED && (
            <p className="muted">{t('pack.more', { count: rows[part].length - MOST_PREVIEWED })}</p>
          )}
        </section>
      ))}
      <Form className="row end fields dialog-actions" onSend={bringIn}>
        {known.length > 0 && (
          <Options
            label={t('pack.known', { count: known.length, name: known[0]?.title ?? '' })}
            options={['keep', 'replace'] as const}
            value={namesakes}
            titleOf={(option) => t(`pack.namesakes.${option}`)}
            onChange={setNamesakes}
          />
        )}
        <Button type="submit" look="primary large" disabled={count === 0}>
          {count === 0 ? t('pack.nothingNew') : t('pack.bring', { count })}
        </Button>
      </Form>
    </>
  )
}
