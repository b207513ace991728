export { type Action, type Benefit, ORDERS, STYLES } from './choices'
export {
  criticalDice,
  FANTASTIC_BONUS,
  FIXED_DEFENCE,
  hitPointsLeft,
  RUSHED_DIPLOMACY,
  singleAttacks,
  TO_INDIFFERENT,
  USUAL_LEVEL,
} from './numbers'
export { outfitOf } from './outfit'
export { MOST_ATTACKS, RANGES } from './ranges'
export { STOCK } from './ready'
export type { Redacted } from './redaction'
export type { Ruling } from './rule'
export { SETTINGS } from './settings'
export type { Attack, Sheet } from './sheet'
export { readStatBlock, readStatBlocks, type StatBlock } from './stat-block'
export { tell } from './telling/tell'
export type { CombatView, FighterView } from './view'
