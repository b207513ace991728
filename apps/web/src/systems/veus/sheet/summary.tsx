import type { Sheet } from '@holmgang/rules/veus'
import { healthOf } from '@holmgang/rules/veus'
import { fateText } from '../../../ui/fighter/standing'
import { t } from '../words'

export default function SheetSummary({ sheet }: { sheet: Sheet }) {
  const { weapons, unarmed, wounds = {}, dead } = sheet
  const skills = weapons.length > 0 ? weapons : [{ name: t('unarmed'), skill: unarmed.skill }]
  const parts = [
    skills.map(({ name, skill }) => `${name} ${skill}`).join(', '),
    Object.values(wounds).some(Boolean) && t(healthOf(sheet).now > 0 ? 'sheet.wounded' : 'sheet.out'),
    dead && fateText('dead'),
  ]
  return parts.filter(Boolean).join(' · ')
}
