import type { FighterId } from '@holmgang/rules'
import { modifierText, PARTS } from '@holmgang/rules/gard'
import { Facts } from '../../../ui/fighter/facts'
import { barText } from '../../../ui/forms/points'
import { Rally } from '../rally'
import { armed, type Fight } from '../scene'
import { Standing } from '../standing'
import { t } from '../words'
import SheetFacts from './facts'

export default function Sheet({ fight, fighter: id }: { fight: Fight; fighter: FighterId }) {
  const fighter = fight.scene.fighters[id]
  if (!fighter?.known) return null
  const { sheet, parts, used, modifiers = [] } = fighter.known
  const isDouble = fight.scene.settings.gear === 'double'

  return (
    <>
      <Standing fighter={armed(fighter)} note="" />
      {modifiers.length > 0 && <p>{modifiers.map((modifier) => modifierText(t, modifier)).join('; ')}</p>}
      <Rally fight={fight} fighter={fighter} />
      <SheetFacts sheet={sheet} isDouble={isDouble} held={fighter.weapons} used={used} />
      {parts && (
        <Facts
          title={t('setting.bodyParts.title')}
          facts={PARTS.map((part) => [t(`part.${part}`), barText(parts[part])])}
        />
      )}
    </>
  )
}
