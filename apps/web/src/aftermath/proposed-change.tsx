import type { Named } from '@holmgang/rules'
import { isAlike } from '@holmgang/rules/engine'
import { useScreens } from '../contract/screens'
import { useStock } from '../library/stock'
import { Admission } from '../referee/admission'
import { language } from '../words/language'
import { differences, wording } from './differences'
import { t } from './words'
import './proposed-change.css'

export { loadWords } from './words'

export default function ProposedChange({ phone, was, sheet }: { phone: string; was: Named; sheet: Named }) {
  const { gearTitle } = useScreens()
  const { roster } = useStock().system
  // A look has a dozen parts, and none of them counts in a fight.
  const changes = differences({ ...was, look: undefined }, { ...sheet, look: undefined }).map(
    wording(roster, { language, gearTitle, yes: t('change.yes') }),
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
      <Admission phone={phone} sheet={sheet} yes={t('change.accept')} about={t('change.readAbout')} />
    </li>
  )
}
