import type { LibraryEntry } from '@holmgang/protocol'
import { SIDES, type Side } from '@holmgang/rules/engine/side'
import { Pencil, Trash2 } from 'lucide-react'
import { useState } from 'react'
import { useScreens } from '../../systems/current'
import { MAIN_SYSTEM } from '../../systems/registry'
import { send } from '../../table/store'
import { ConfirmButton, DialogButton } from '../../ui/dialog'
import { Stepper } from '../../ui/numbers'
import { Check } from '../../ui/options'
import { t } from '../../words'

/** Between fights: the table's fighters, and the terms of the next fight. */
export function Setup({ library }: { library: readonly LibraryEntry[] }) {
  const system = MAIN_SYSTEM
  const { Terms } = useScreens()
  const [picks, setPicks] = useState<Readonly<Record<string, boolean>>>({})
  const onSide = (side: Side) => library.filter((entry) => entry.system === system && entry.sheet.side === side)
  const isPicked = ({ id, sheet }: LibraryEntry) => picks[id] ?? onSide(sheet.side)[0]?.id === id
  const fighters = SIDES.flatMap(onSide).filter(isPicked)

  return (
    <main className="gm-setup">
      {SIDES.map((side) => (
        <section key={side} className="panel stack" data-side={side}>
          <h2>{t(`side.${side}`)}</h2>
          {onSide(side).length === 0 && <p className="muted">{t(`setup.none.${side}`)}</p>}
          <ul>
            {onSide(side).map((entry) => (
              <Entry
                key={entry.id}
                entry={entry}
                picked={isPicked(entry)}
                onPick={(on) => setPicks({ ...picks, [entry.id]: on })}
              />
            ))}
          </ul>
          <div className="row">
            <DialogButton wide title={t(`setup.add.${side}`)}>
              {(close) => <Editor system={system} side={side} onSaved={close} />}
            </DialogButton>
          </div>
        </section>
      ))}
      <section className="panel stack">
        <h2>{t('setup.nextFight')}</h2>
        <Terms
          fighters={fighters.map(({ id, sheet }) => ({ id, name: sheet.name, side: sheet.side }))}
          onStart={(terms) => send({ type: 'startFight', system, fighters: fighters.map(({ id }) => id), ...terms })}
        />
      </section>
      <PassDays />
    </main>
  )
}

function Entry({ entry, picked, onPick }: { entry: LibraryEntry; picked: boolean; onPick(on: boolean): void }) {
  const { id, system, sheet } = entry
  const { SheetSummary } = useScreens()
  const { name } = sheet
  const label = (
    <span className="entry-text">
      <span className="name">{name}</span>{' '}
      <small className="muted">
        <SheetSummary sheet={sheet} />
      </small>
    </span>
  )
  return (
    <li className="library-entry">
      <Check label={label} checked={picked} onChange={onPick} />
      <DialogButton
        wide
        className="button quiet"
        title={t('setup.edit', { name })}
        label={t('setup.edit', { name })}
        face={<Pencil size={17} />}
      >
        {(close) => <Editor system={system} side={sheet.side} entry={entry} onSaved={close} />}
      </DialogButton>
      <ConfirmButton
        className="button quiet"
        title={t('setup.remove', { name })}
        label={t('setup.remove', { name })}
        face={<Trash2 size={17} />}
        warning={t('setup.removeWarning')}
        onConfirm={() => send({ type: 'removeFighter', fighter: id })}
      />
    </li>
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

function PassDays() {
  const [days, setDays] = useState(1)
  return (
    <section className="panel row fields">
      <Stepper label={t('setup.days')} value={days} range={[1, 3650]} onChange={setDays} />
      <ConfirmButton
        title={t('setup.passDays', { count: days })}
        warning={t('setup.passDaysWarning')}
        onConfirm={() => send({ type: 'passDays', days })}
      />
    </section>
  )
}
