import type { Named, RosterFormat } from '@holmgang/rules'
import { use } from 'react'
import { type Stock, type SystemScreens, useScreens } from '../contract/screens'
import { send } from '../table/store'
import { Button } from '../ui/button'
import { DialogButton } from '../ui/dialog'
import { t as app } from '../words'
import { wordIfAny } from '../words/language'
import { type Difference, differences } from './differences'
import { t } from './words'
import './proposed-change.css'

const stocks = new WeakMap<SystemScreens, Promise<Stock>>()

/** The groups of a system's words that name the fields of its sheets. */
const FIELD_WORDS = ['sheet', 'weapon', 'skill', 'track']

/** A roster has a column for every field, so its header stands in where the screens have no word. */
function titleOf({ path }: Difference, system: string, { columns, lists }: RosterFormat<Named>): string {
  const headers = new Map([
    ...columns.map((column) => [column.path, column.headers[0]] as const),
    ...lists.flatMap((list) =>
      list.columns.map((column) => [`${list.path}.${column.path}`, column.headers[0]] as const),
    ),
  ])
  const [first = '', ...rest] = path
  const wordFor = (key: string) =>
    wordIfAny(
      system,
      FIELD_WORDS.map((group) => `${group}.${key}`),
    )
  const key = rest.at(-1) === 'name' || rest.length === 0 ? first : (rest.at(-1) ?? '')
  const header = headers.get(path.join('.'))
  if (header) return wordFor(key) ?? header
  return [wordFor(first) ?? headers.get(first) ?? first, ...rest.map((part) => wordFor(part) ?? part)].join(' · ')
}

/** What is accepted is what the GM saw, whatever the phone has sent since. */
export default function ProposedChange({ phone, was, sheet }: { phone: string; was: Named; sheet: Named }) {
  const screens = useScreens()
  const { SheetEditor, gearTitle = String } = screens
  const loading = stocks.get(screens) ?? screens.loadStock()
  stocks.set(screens, loading)
  const { id: system, roster } = use(loading).system
  const accept = (seen: Named) => send({ type: 'admitFighter', phone, admitted: true, sheet: seen })
  const valueText = (value: unknown): string =>
    value === true
      ? t('change.yes')
      : [value === false ? [] : (value ?? [])]
          .flat()
          .map((part) => gearTitle(`${part}`))
          .join(', ') || '–'
  const changes = differences(was, sheet)
  return (
    <li>
      <p className="name" data-side={was.side}>
        {t('change.asks', { name: was.name })}
      </p>
      {changes.length === 0 ? (
        <p className="muted">{t('change.none')}</p>
      ) : (
        <dl className="differences">
          {changes.map((change) => (
            <div key={`${change.path} ${change.item}`}>
              <dt>
                {change.item && `${gearTitle(change.item)} · `}
                {titleOf(change, system, roster)}
              </dt>
              <dd>
                {valueText(change.was)} <span aria-hidden="true">→</span>
                <span className="unseen">{t('change.becomes')}</span> <b>{valueText(change.is)}</b>
              </dd>
            </div>
          ))}
        </dl>
      )}
      <DialogButton wide title={app('menu.sheet', { name: was.name })} face={app('requests.read')}>
        <p className="muted">{t('change.readAbout')}</p>
        <SheetEditor sheet={sheet} side={sheet.side} onSave={accept} />
      </DialogButton>
      <Button look="primary" onClick={() => accept(sheet)}>
        {t('change.accept')}
      </Button>
      <Button onClick={() => send({ type: 'admitFighter', phone, admitted: false })}>{app('requests.decline')}</Button>
    </li>
  )
}
