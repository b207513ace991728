export { healthOf, pointsOf, withPoints } from './body'
export {
  type Aim,
  AREAS,
  ARTS,
  type BlowKind,
  DISTANCES,
  type Distance,
  isPart,
  ORDERS,
  PARTS,
  type Part,
  STYLES,
} from './choices'
export { damageDice, isTooManyDice } from './damage'
export { FACES, lastFace, sharesOf, USUAL_LOCATIONS } from './location'
export { aimDifficulty, BLOW_EFFECTS, type Meeting, needsKey } from './numbers'
export { outfitOf } from './outfit'
export { distanceOf, pairKey, pairsIn } from './pairs'
export { LONGEST_VALUES, MOST_WEAPONS, RANGES } from './ranges'
export { GEAR, STOCK } from './ready'
export type { Redacted, SeenTrial } from './redaction'
export type { Ruling } from './rule'
export { SETTINGS } from './settings'
export type { Sheet, Weapon } from './sheet'
export { difference, difficultyText, valueText, weaponName } from './telling/sums'
export { tell } from './telling/tell'
export type { FighterView, FrayView } from './view'
export { diceDropped, inHand, VALUES, type Values, valuesAt } from './weapon'
