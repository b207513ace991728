export { allPairs, type Between, fighterIn, opponentIn, subFightWith } from './battle/battle'
export { fullGuard, POST_DISTANCES } from './battle/fighter'
export { BOUTS_TO_WIN } from './battle/outcome'
export { shownBy } from './battle/shown'
export { start } from './battle/start'
export { gardRoster, gardRosterWith } from './files/roster'
export { cardByHabit } from './gauntlet/habits'
export { GAUNTLET, type GauntletId } from './gauntlet/opponents'
export { forecastOf } from './master/habits'
export { handFor } from './master/hand'
export { mixFor, prospectsOf } from './master/plan'
export { cardOdds, type Landing, type Step, WINNERS, type Winner } from './odds/cards'
export { wishes } from './pilot'
export {
  type Action,
  CARD_STEPS,
  CARDS,
  type Card,
  COUNTER_PENALTY,
  HOLD_FIRE,
  type Nerve,
  NO_ABILITY,
  partsOf,
  READ_COST,
  READS,
  type Reaction,
} from './round/choices'
export { groundOf } from './round/ground'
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
} from './round/ladder'
export { DURATIONS, type Modifier, SCOPES } from './round/modifiers'
export { type SeenRoll, succeeds } from './round/rolls'
export type { Ruling } from './rulings/ruling'
export {
  DEFAULT_SETTINGS,
  GROUNDS,
  OF_THE_PLACE,
  PRESET_NAMES,
  PRESETS,
  presetOf,
  SETTINGS,
  type Settings,
} from './settings'
export { ABILITIES, type Ability, type AbilityId, EFFECTS, REACHES, RETURNS, usesLeft } from './sheet/ability'
export { FOLK, type Folk, LEGS, PARTS, type Part, rollBodyPoints, SIZES } from './sheet/body'
export { DUELLISTS, type DuellistId } from './sheet/duellists'
export type { GardGear, GearOf } from './sheet/gear'
export { outfitOf, USUAL_SHAPES } from './sheet/outfit'
export { LOWEST_BODY_POINTS, RANGES } from './sheet/ranges'
export { FIRST_BLOOD_DUEL, READY } from './sheet/ready'
export { DEFAULT_HEALING, markThrownTwins, type Sheet, sheetSchema } from './sheet/sheet'
export {
  BENEFITS,
  DEFAULT_LEVEL_SKILL,
  LEVEL_NAMES,
  LEVELS,
  type Level,
  pointsIn,
  SKILLS,
  type Skill,
  skillValue,
  UNTRAINED,
  WEAPON_SKILLS,
} from './sheet/skills'
export {
  ARMOURS,
  BARE_HANDS,
  type GearId,
  isInHand,
  isShield,
  LENGTHS,
  type Length,
  skillFor,
  WEAPONS,
  type Weapon,
} from './sheet/weapon'
export { PLAIN_STYLES, STRENGTHS, STYLES } from './styles'
export { modifierText, optionTitle } from './telling/rulings'
export { tell } from './telling/tell'
export { weaponTitle, weaponWord } from './telling/voice'
export type { Redacted } from './views/redaction'
export type { BattleView, FighterView, PairView, SubFightView, WeaponView } from './views/view'
