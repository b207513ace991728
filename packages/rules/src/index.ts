export type { RawAnswer } from './engine/answer'
export { legalAnswer, sameAgain } from './engine/choosing'
export { condensed, withdrawnBy } from './engine/condense'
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
} from './engine/fight'
export { latestOf, type StepOutline, standingOn } from './engine/history'
export { onceEach } from './engine/memo'
export { playOut } from './engine/play-out'
export {
  type Answer,
  type Field,
  fieldKey,
  isRoll,
  type Prompt,
  type PromptId,
  type Question,
  STAND_IN,
} from './engine/prompt'
export { ok, REFUSAL_CODES, type Refusal, type Refused, type Result, refuse } from './engine/result'
export { fighterIdSchema, nameSchema, typed, wholeNumber } from './engine/schemas'
export { identityOf, questionsOf, type Referee, type Step, settle } from './engine/settle'
export type { Declaration, FighterId, Named, Outcome, Side, Sight, Status } from './engine/side'
export { firstOf, following, nobody, type Orders, only, rollingWith, type StandIn } from './engine/stand-in'
export { answerPrompt, askAfresh, bringIn, makeRuling, redo, undo } from './engine/step'
export type { Encounter, Entrant, MatchRules, Pairing, RuleSystem } from './engine/system'
export { validate } from './engine/validate'
export type { Line } from './engine/words'
export { MAIN_SYSTEM, SYSTEM_IDS, systemNamed } from './systems'
