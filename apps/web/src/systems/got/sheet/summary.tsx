import type { Sheet } from '@holmgang/rules/got'
import { fateText } from '../../../ui/fighter/standing'
import { t } from '../words'

export default function SheetSummary({ sheet: { weapon, score, lethal, harms = [], dead } }: { sheet: Sheet }) {
  const hurts = harms.map(({ text }) => text)
  return [weapon?.name, t('score', { score }), lethal && t('lethal'), ...hurts, dead && fateText('dead')]
    .filter(Boolean)
    .join(' · ')
}
