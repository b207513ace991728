import type { Sheet } from '@holmgang/rules/hackmaster'
import { daysToHeal, hitPointsLeft } from '@holmgang/rules/hackmaster'
import { fateText } from '../../../ui/fighter/standing'
import { t } from '../words'

export default function SheetSummary({ sheet }: { sheet: Sheet }) {
  const { weapons, shield, hitPoints, wounds = [], dead } = sheet
  const healing = wounds.map((wound) => `${wound.points} (${t('days', { count: daysToHeal(wound) })})`)
  const hurts = dead ? fateText('dead') : wounds.length > 0 && `${t('wounds.title')}: ${healing.join(', ')}`
  const arms = [...weapons.map(({ name }) => name), ...(shield ? [t('term.shield')] : [])]
  const left = wounds.length > 0 ? `${hitPointsLeft(sheet)}/${hitPoints}` : hitPoints
  return [arms.join(', '), `${t('health')} ${left}`, hurts].filter(Boolean).join(' · ')
}
