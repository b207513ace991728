import type { FighterId } from './side'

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
}

export interface RollField extends FieldName {
  readonly kind: 'roll'
  readonly dice: string
  /** A first face that must be confirmed by rolling the same dice once more. */
  readonly confirms?: number
}

export type Field = ChoiceField | RollField

/** Something that the rules need from one fighter. */
export interface Question {
  readonly fighter: FighterId
  readonly fields: readonly Field[]
}

/** An option or faces for every field, under its `fieldKey`. */
export type Answer = Readonly<Record<string, string | readonly number[]>>

export type PromptId = string

export interface Seal {
  readonly answer: Answer
  /** Who answered. Nobody else is ever shown a sealed answer. */
  readonly by: string
}

/** A question that the engine has put, under an id that is never used again. */
export interface Prompt extends Question {
  readonly id: PromptId
  /** The key of its decision. Prompts that share one are revealed together. */
  readonly decision: string
  readonly seal?: Seal
}

export function fieldKey({ name, toward }: FieldName): string {
  return toward ? `${name}@${toward}` : name
}
