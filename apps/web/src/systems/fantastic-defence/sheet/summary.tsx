import type { Sheet } from '@holmgang/rules/fantastic-defence'
import { hitPointsLeft } from '@holmgang/rules/fantastic-defence'
import { fateText } from '../../../ui/fighter/standing'
import { barText } from '../../../ui/forms/points'
import { t } from '../words'

export default function SheetSummary({ sheet }: { sheet: Sheet }) {
  const { attacks, armourClass, hitPoints, wounds, dead } = sheet
  const parts = [
    [...new Set(attacks.map(({ name }) => name))].join(', '),
    `${t('sheet.shortClass')} ${armourClass}`,
    `${t('health')} ${wounds ? barText({ now: hitPointsLeft(sheet), full: hitPoints }) : hitPoints}`,
    dead && fateText('dead'),
  ]
  return parts.filter(Boolean).join(' · ')
}
