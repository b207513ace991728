export { awaitsApproval, needsApproval, postsIn, untoldIn } from './fight/posts'
export type { Ruling } from './fight/rule'
export type { Attempt, Harm } from './fight/schemas'
export { type Chances, forecastOf } from './odds'
export {
  BUILDS,
  CALLINGS,
  CIRCUMSTANCES,
  type Circumstance,
  HELPLESS,
  LONGEST_HARM,
  LONGEST_TELLING,
  MOST_EXTRAS,
  MOST_HARMS,
  OUTCOMES,
  type Risk,
  SCORE_RANGE,
  SETTINGS,
  SKILLS,
  type Skill,
  STYLES,
  suggestedScore,
} from './options'
export { BANDS, type Band, bandOf, isStray, killsOn, TABLE, totalOf } from './play/bands'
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
} from './play/terms'
export { outfitOf } from './sheet/looks'
export { STOCK } from './sheet/ready'
export type { Sheet } from './sheet/sheet'
export { doomText, forumPost, happensText, namesOf, numberText, sumsOf, type Teller, termText } from './telling/post'
export { tell } from './telling/tell'
export type { Redacted } from './views/redaction'
export { type FighterView, type PostView, type SeenRoll, seenRoll, type ThreadView } from './views/view'
