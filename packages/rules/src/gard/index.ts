export { allPairs, type Between, fighterIn, opponentIn, subFightWith } from './battle'
export { PARTS, type Part } from './body'
export {
  type Action,
  CARD_STEPS,
  CARDS,
  type Card,
  COUNTER_PENALTY,
  HOLD_FIRE,
  READ_COST,
  READS,
  type Reaction,
} from './choices'
export { DUELLISTS, type DuellistId } from './duellists'
export { fullGuard, POST_DISTANCES } from './fighter'
export { FOLK, type Folk, rollBodyPoints } from './folk'
export { ARMOURS, type GearId, WEAPONS } from './gear'
export { groundOf } from './ground'
export {
  bandOf,
  broughtIn,
  LADDER,
  type Ladder,
  ladderBetween,
  ladderInRing,
  leadBetween,
  type Rung,
  stanceAt,
  stepFrom,
} from './ladder'
export { BENEFITS, LEVEL_NAMES, LEVELS, type Level, pointsIn } from './levels'
export { forecastOf } from './master/habits'
export { mixFor } from './master/plan'
export { prospectsOf } from './master/prospects'
export { DURATIONS, type Modifier, SCOPES } from './modifiers'
export { cardOdds, type Landing, type Step, WINNERS, type Winner } from './odds/cards'
export { BOUTS_TO_WIN } from './outcome'
export { outfitOf, USUAL_SHAPES } from './outfit'
export { wishes } from './pilot'
export { LOWEST_BODY_POINTS, RANGES } from './ranges'
export { FIRST_BLOOD_DUEL, READY } from './ready'
export type { Redacted } from './redaction'
export { type SeenRoll, succeeds } from './rolls'
export { gardRoster } from './roster'
export type { Ruling } from './ruling'
export { DEFAULT_SETTINGS, GROUNDS, PRESET_NAMES, PRESETS, presetOf, SETTINGS, type Settings } from './settings'
export { markThrownTwins, type Sheet, sheetSchema } from './sheet'
export { shownBy } from './shown'
export { SIZES } from './size'
export { DEFAULT_LEVEL_SKILL, SKILLS, skillValue, UNTRAINED, WEAPON_SKILLS } from './skills'
export { start } from './start'
export { PLAIN_STYLES, STRENGTHS, STYLES } from './styles'
export { modifierText, optionTitle } from './telling/rulings'
export { tell } from './telling/tell'
export { weaponTitle, weaponWord } from './telling/voice'
export type { BattleView, FighterView, PairView, SubFightView, WeaponView } from './view'
export { BARE_HANDS, isInHand, isShield, LENGTHS, type Length, type Weapon } from './weapon'
export { DEFAULT_HEALING } from './wounds'
