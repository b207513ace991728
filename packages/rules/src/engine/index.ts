export { type Delta, deltaOf, patchOf } from './data/delta'
export { onceEach } from './data/memo'
export { diff, isAlike, type Patch, patched, put } from './data/patch'
export { ok, REFUSAL_CODES, type Refusal, type Refused, type Result, refuse } from './data/result'
export { fighterIdSchema, nameSchema, typed, wholeNumber } from './data/schemas'
export { type Schema, validate } from './data/validate'
export { condensed, withdrawnBy } from './fight/condense'
export {
  applyAllToFight,
  applyStep,
  applyToFight,
  type Fight,
  type FightEvent,
  type Happened,
  newFight,
  recordFrom,
  type Trace,
  traceOf,
  withStep,
} from './fight/fight'
export { latestOf, type StepOutline, standingOn, UNDO_DEPTH } from './fight/history'
export { playOut } from './fight/play-out'
export { identityOf, questionsOf, type Referee, type Step, settle } from './fight/settle'
export { answerPrompt, askAfresh, bringIn, makeRuling, redo, undo } from './fight/step'
export type { Gauge } from './gauge'
export {
  BACKDROPS,
  type Backdrop,
  FOLK,
  LOOK_PARTS,
  type Look,
  type LookPart,
  type Outfit,
  SHAPES,
  type Shape,
  twinOf,
  type WholeLook,
} from './look'
export { expected, type Odds, type OddsOf } from './odds'
export type { RawAnswer } from './prompts/answer'
export { isSpent, legalAnswer, sameAgain } from './prompts/choosing'
export { facesFor } from './prompts/faces'
export {
  type Answer,
  type ChoiceField,
  type Field,
  fieldKey,
  isRoll,
  type Prompt,
  type PromptId,
  type Question,
  type RollField,
  STAND_IN,
} from './prompts/prompt'
export { firstOf, following, nobody, type Orders, only, rollingWith, type StandIn } from './prompts/stand-in'
export {
  type CellType,
  type Column,
  type ColumnList,
  type Completed,
  gist,
  meaningOf,
  type RosterFormat,
  type Vocabulary,
} from './roster'
export { defaultsOf, type SettingsOf, type SettingTable } from './settings'
export {
  type Declaration,
  FATES,
  type FighterId,
  LONGEST_NAME,
  type Named,
  type Outcome,
  SIDES,
  type Side,
  type Sight,
  type Status,
  shortened,
} from './side'
export type { Armoury, Encounter, Entrant, Gear, MatchRules, Pairing, RuleSystem, TimeUnit, Usable } from './system'
export {
  type AnyVoice,
  type KeyOf,
  LANGUAGES,
  type Language,
  type Line,
  signed,
  type Translation,
  type Values,
  WEIGHTS,
} from './words'
