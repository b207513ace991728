import { signed } from '@holmgang/rules/engine'
import { type Ability, usesLeft } from '@holmgang/rules/gard'
import { diceWords } from '../../../words/formats'
import { t as gard } from '../words'
import { t } from './words'

/** What an ability does, what it takes, and how much of it is left. `loadWords` must have been waited for. */
export function abilityText(ability: Ability, used?: readonly string[]): string {
  const { effect, reach, dice = '0', value = 0, on = 'all', rounds = 1, roll, uses, returns = 'rest' } = ability
  const does = { dice: diceWords(dice), value: signed(value), on: gard(`scope.${on}`), whom: t(`whom.${reach}`) }
  return [
    t(`effect.${effect}`, { ...does, count: rounds }),
    roll !== undefined && t('roll', { roll }),
    uses !== undefined && `${t('left', { left: usesLeft(ability, used), uses })}, ${t(`returns.${returns}`)}`,
  ]
    .filter(Boolean)
    .join(' · ')
}
