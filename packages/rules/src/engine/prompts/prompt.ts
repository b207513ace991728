import type { FighterId } from '../side'

interface FieldName {
  readonly name: string
  /** The opponent that the field is about, since one fighter may face several. */
  readonly toward?: FighterId
}

export interface ChoiceField extends FieldName {
  readonly kind: 'choice'
  readonly options: readonly string[]
  /** What an answer means by leaving the field out. */
  readonly default?: string
  /** How often an option may be taken among all the prompt's fields of this name. */
  readonly most?: Readonly<Record<string, number>>
  /** It goes back to its default when the last choices are made again. */
  readonly once?: true
  /** Options may be fighters' ids, which files and screens give as names. */
  readonly ofFighters?: true
}

export interface RollField extends FieldName {
  readonly kind: 'roll'
  readonly dice: string
  /** A first face that must be confirmed by rolling the same dice once more. */
  readonly confirms?: number
  /** Even with the server's dice, a player throws this one with a tap, unless they have given an order for it. */
  readonly byHand?: true
}

/** Any number of the options, each at most once. */
export interface SeveralField extends FieldName, Pick<ChoiceField, 'options' | 'ofFighters'> {
  readonly kind: 'several'
  readonly least: number
}

/** A list of whole numbers, which may be empty. */
export interface NumbersField extends FieldName {
  readonly kind: 'numbers'
  readonly range: readonly [least: number, most: number]
  readonly longest: number
}

/** The player's own words, which may be none. */
export interface TextField extends FieldName {
  readonly kind: 'text'
  readonly longest: number
}

export type Field = ChoiceField | SeveralField | NumbersField | TextField | RollField

/** Something that the rules need from one fighter. */
export interface Question {
  readonly fighter: FighterId
  readonly fields: readonly Field[]
  /** The value that a roll, or the roll after an option, is made against. It may change under an open prompt. */
  readonly needs?: Readonly<Record<string, number>>
  /** It answers itself. It is asked so that its decision waits for a beat, which a pause or an undo can hold. */
  readonly answer?: Answer
}

/** A value for every field, under its `fieldKey`. */
export type Answer = Readonly<Record<string, string | readonly string[] | readonly number[]>>

export type PromptId = string

export interface Seal {
  readonly answer: Answer
  /** Who answered. Nobody else is ever shown a sealed answer. */
  readonly by: string
}

/** A question that the engine has put, under an id that is never used again. */
export interface Prompt extends Pick<Question, 'fighter' | 'fields'> {
  readonly id: PromptId
  /** The key of its decision. Prompts that share one are revealed together. */
  readonly decision: string
  readonly opens?: true
  readonly seal?: Seal
}

/** Whom a stand-in's sealed answer is from. It is no seat, so it is shown to nobody. */
export const STAND_IN = 'stand-in'

export function isRoll({ fields }: Pick<Question, 'fields'>): boolean {
  return fields[0]?.kind === 'roll'
}

const KEYS = new Map<string, Map<FighterId, string>>()
const MOST_KEYS = 1000

/** The keys are cached, because a string that was just joined must be hashed and interned each time it names a property. */
export function fieldKey({ name, toward }: FieldName): string {
  if (!toward) return name
  const known = KEYS.get(name)?.get(toward)
  if (known) return known
  const key = `${name}@${toward}`
  const keys = KEYS.get(name) ?? new Map<FighterId, string>()
  if (keys.size >= MOST_KEYS) keys.clear()
  if (KEYS.size >= MOST_KEYS) KEYS.clear()
  KEYS.set(name, keys.set(toward, key))
  return key
}

/** On Node 20 a computed key in a literal takes twice as long, and every roll comes through here. */
export function keyed<T>(key: string, value: T): Record<string, T> {
  const record: Record<string, T> = {}
  record[key] = value
  return record
}
