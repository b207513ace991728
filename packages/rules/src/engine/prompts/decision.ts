import type { FighterId } from '../side'
import { type Answer, type ChoiceField, fieldKey, keyed, type Question, type RollField } from './prompt'

/** The next thing that happens in some part of a fight, and what must be asked before it can. */
export interface Decision<Event> {
  /** Tells this decision from every other that is pending now, or in a later round. */
  readonly key: string
  /** With none, the decision follows at once. */
  readonly questions: readonly Question[]
  /** It opens a round or a turn. When no person has answered any of it, it waits for a beat. */
  readonly opens?: boolean
  /** Its time has not come, so it is not asked. If it was asked before an undo turned time back, it stands. */
  readonly early?: boolean
  /** Is called only when every question has its answer, and is given them in the same order. */
  decide(answers: readonly Answer[]): readonly Event[]
}

/** A question, with the way to read its answer as the rules' own type. */
export interface Ask<T> {
  readonly question: Question
  read(answer: Answer): T
}

type Answers<Asks> = { readonly [Index in keyof Asks]: Asks[Index] extends Ask<infer T> ? T : never }

export function atOnce<Event>(...events: readonly Event[]): Decision<Event> {
  return { key: '', questions: [], decide: () => events }
}

export function asking<const Asks extends readonly Ask<unknown>[], Event>(
  key: string,
  asks: Asks,
  decide: (answers: Answers<Asks>) => readonly Event[],
): Decision<Event> {
  return {
    key,
    questions: asks.map((ask) => ask.question),
    decide: (answers) => decide(asks.map((ask, index) => ask.read(answers[index] ?? {})) as Answers<Asks>),
  }
}

export interface Choice<Option extends string> extends ChoiceField {
  readonly options: readonly Option[]
}

/** Answers are checked before they are sealed, so a field holds one of its own options. */
export function chosen<Option extends string>(answer: Answer, field: Choice<Option>): Option {
  return answer[fieldKey(field)] as Option
}

export function askChoice<Option extends string>(
  fighter: FighterId,
  field: Choice<Option>,
  needs?: Question['needs'],
): Ask<Option> {
  const fields = [field]
  return { question: needs ? { fighter, fields, needs } : { fighter, fields }, read: (answer) => chosen(answer, field) }
}

/** A roll of one plain die, which is read as its face. */
export function askDie(fighter: FighterId, field: Omit<RollField, 'kind'>): Ask<number> {
  return askRoll(fighter, { kind: 'roll', ...field }, ([face]) => face as number)
}

export function askRoll<T>(
  fighter: FighterId,
  field: RollField,
  read: (faces: readonly number[]) => T,
  needs?: number,
): Ask<T> {
  const fields = [field]
  const question = needs === undefined ? { fighter, fields } : { fighter, fields, needs: keyed(field.name, needs) }
  return { question, read: (answer) => read(answer[fieldKey(field)] as readonly number[]) }
}
