export { BANDS, type Band, bandOf, isStray, killsOn, TABLE, totalOf } from './bands'
export type { Chances } from './chances'
export { CIRCUMSTANCES, type Circumstance, OUTCOMES, type Risk, SKILLS, type Skill, STYLES } from './choices'
export { forecastOf } from './odds'
export { outfitOf } from './outfit'
export { awaitsApproval, needsApproval, postsIn, untoldIn } from './posts'
export { LONGEST_HARM, LONGEST_TELLING, MOST_EXTRAS, MOST_HARMS, SCORE_RANGE } from './ranges'
export { STOCK } from './ready'
export type { Redacted } from './redaction'
export type { Ruling } from './rule'
export { BUILDS, CALLINGS, HELPLESS, suggestedScore } from './score'
export { SETTINGS } from './settings'
export type { Sheet } from './sheet'
export type { Attempt, Harm } from './state'
export { forumPost } from './telling/forum'
export { doomText, happensText, namesOf, numberText, sumsOf, type Teller, termText } from './telling/roll'
export { tell } from './telling/tell'
export {
  bonusOf,
  FOR_CIRCUMSTANCE,
  FOR_OWN_SKILL,
  FOR_THEIR_SKILL,
  type Reckoning,
  skillOf,
  strengthOf,
  termsOf,
  ticked,
} from './terms'
export { type FighterView, type PostView, type SeenRoll, seenRoll, type ThreadView } from './view'
