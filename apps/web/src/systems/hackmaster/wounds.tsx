import type { Sheet } from '@holmgang/rules/hackmaster'
import { daysToHeal } from '@holmgang/rules/hackmaster'
import { t } from './words'
import './wounds.css'

/** H11: each wound, with the days until it is gone. */
export function Wounds({ sheet: { wounds = [] } }: { sheet: Sheet }) {
  if (wounds.length === 0) return <p className="wounds muted">{t('wounds.none')}</p>
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: many wounds scroll, which must work by keyboard too.
    <ul className="wounds" tabIndex={0} aria-label={t('wounds.title')}>
      {[...wounds.entries()].map(([place, wound]) => (
        <li key={place}>
          <b>
            <span className="unseen">{t('wounds.of')} </span>
            {wound.points}
          </b>{' '}
          <span className="unseen">{t('wounds.healsIn')} </span>
          {t('days', { count: daysToHeal(wound) })}
        </li>
      ))}
    </ul>
  )
}
