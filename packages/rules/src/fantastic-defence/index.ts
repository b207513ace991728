export type { Ruling } from './fight/rule'
export { readStatBlock, readStatBlocks, type StatBlock } from './files/stat-block'
export { type Action, type Benefit, MOST_ATTACKS, ORDERS, RANGES, SETTINGS, STYLES } from './options'
export { outfitOf } from './sheet/looks'
export {
  criticalDice,
  FANTASTIC_BONUS,
  FIXED_DEFENCE,
  hitPointsLeft,
  RUSHED_DIPLOMACY,
  singleAttacks,
  TO_INDIFFERENT,
  USUAL_LEVEL,
} from './sheet/numbers'
export { STOCK } from './sheet/ready'
export type { Attack, Sheet } from './sheet/sheet'
export { tell } from './telling/tell'
export type { Redacted } from './views/redaction'
export type { CombatView, FighterView } from './views/view'
