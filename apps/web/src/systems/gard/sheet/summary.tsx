import type { Sheet } from '@holmgang/rules/gard'
import { fullGuard, usesLeft, weaponTitle } from '@holmgang/rules/gard'
import { fateText } from '../../../ui/fighter/standing'
import { barText } from '../../../ui/forms/points'
import { t } from '../words'

export default function SheetSummary({ sheet }: { sheet: Sheet }) {
  const { weapons, abilities = [], bodyPoints, wounds = 0, dead } = sheet
  const parts = [
    weapons.map(({ name }) => weaponTitle(t, name)).join(', ') || t('gear.bareHands'),
    `${t('track.guard')}\u00a0${fullGuard(sheet)}`,
    `${t('track.bodyPoints')}\u00a0${wounds ? barText({ now: bodyPoints - wounds, full: bodyPoints }) : bodyPoints}`,
    abilities
      .map(
        (ability) =>
          `${weaponTitle(t, ability.name)}${ability.uses ? `\u00a0${usesLeft(ability)}/${ability.uses}` : ''}`,
      )
      .join(', '),
    dead && fateText('dead'),
  ]
  return parts.filter(Boolean).join(' · ')
}
