import type { Named } from '@holmgang/rules'
import { isAlike } from '@holmgang/rules/engine'
import { useScreens } from '../contract/screens'
import { useStock } from '../library/stock'
import { send } from '../table/store'
import { Button } from '../ui/button'
import { DialogButton } from '../ui/dialog'
import { t as app } from '../words'
import { wording } from './difference-text'
import { differences } from './differences'
import { t } from './words'
import './proposed-change.css'

/** What is accepted is what the GM saw, whatever the phone has sent since. */
export default function ProposedChange({ phone, was, sheet }: { phone: string; was: Named; sheet: Named }) {
  const { SheetEditor, gearTitle } = useScreens()
  const { id: system, roster } = useStock().system
  const accept = (seen: Named) => send({ type: 'admitFighter', phone, admitted: true, sheet: seen })
  // A look has a dozen parts, and none of them counts in a fight.
  const changes = differences({ ...was, look: undefined }, { ...sheet, look: undefined }).map(
    wording(system, roster, gearTitle),
  )
  const isRestyled = !isAlike(was.look ?? {}, sheet.look ?? {})
  return (
    <li>
      <p className="name" data-side={was.side}>
        {t('change.asks', { name: was.name })}
      </p>
      {changes.length > 0 && (
        <dl className="differences">
          {[...changes.entries()].map(([place, change]) => (
            <div key={place}>
              <dt>{change.title}</dt>
              <dd>
                {change.was} <span aria-hidden="true">→</span>
                <span className="unseen">{t('change.becomes')}</span> <b>{change.is}</b>
              </dd>
            </div>
          ))}
        </dl>
      )}
      {isRestyled ? <p>{t('change.look')}</p> : changes.length === 0 && <p>{t('change.none')}</p>}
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
