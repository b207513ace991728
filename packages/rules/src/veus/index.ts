export { distanceOf, pairKey, pairsIn } from './fight/pairs'
export type { Ruling } from './fight/rule'
export {
  type Aim,
  AREAS,
  ARTS,
  type BlowKind,
  DISTANCES,
  type Distance,
  isPart,
  LONGEST_VALUES,
  MOST_WEAPONS,
  ORDERS,
  PARTS,
  type Part,
  RANGES,
  SETTINGS,
  STYLES,
} from './options'
export { aimDifficulty, BLOW_EFFECTS, type Meeting, needsKey } from './play/numbers'
export { FACES, healthOf, lastFace, pointsOf, sharesOf, USUAL_LOCATIONS, withPoints } from './sheet/body'
export { outfitOf } from './sheet/looks'
export { GEAR, STOCK } from './sheet/ready'
export type { Sheet, Weapon } from './sheet/sheet'
export { damageDice, diceDropped, inHand, isTooManyDice, VALUES, type Values, valuesAt } from './sheet/weapon'
export { difference, difficultyText, valueText, weaponName } from './telling/sums'
export { tell } from './telling/tell'
export type { Redacted, SeenTrial } from './views/redaction'
export type { FighterView, FrayView } from './views/view'
