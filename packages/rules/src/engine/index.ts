export type { RawAnswer } from './answer'
export type { Armoury } from './armoury'
export { isSpent, legalAnswer, sameAgain } from './choosing'
export { condensed, withdrawnBy } from './condense'
export { type Delta, deltaOf, patchOf } from './delta'
export { facesFor } from './faces'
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
} from './fight'
export type { Gauge } from './gauge'
export { latestOf, type StepOutline, standingOn, UNDO_DEPTH } from './history'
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
export { onceEach } from './memo'
export { expected, type Odds, type OddsOf } from './odds'
export { diff, isAlike, type Patch, patched, put } from './patch'
export { playOut } from './play-out'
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
} from './prompt'
export { ok, REFUSAL_CODES, type Refusal, type Refused, type Result, refuse } from './result'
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
export { fighterIdSchema, nameSchema, typed, wholeNumber } from './schemas'
export { defaultsOf, type SettingsOf, type SettingTable } from './settings'
export { identityOf, questionsOf, type Referee, type Step, settle } from './settle'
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
export { firstOf, following, nobody, type Orders, only, rollingWith, type StandIn } from './stand-in'
export { answerPrompt, askAfresh, bringIn, makeRuling, redo, undo } from './step'
export type { Encounter, Entrant, MatchRules, Pairing, RuleSystem, TimeUnit } from './system'
export { type Schema, validate } from './validate'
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
