import { withFaces } from '@holmgang/dice'
import { ok, type Result, refuse } from '../data/result'
import { isSpent } from './choosing'
import { facesFor } from './faces'
import {
  type Answer,
  type ChoiceField,
  type Field,
  fieldKey,
  type NumbersField,
  type Question,
  type RollField,
  type SeveralField,
  type TextField,
} from './prompt'

/** An answer as it was given: keyed by `card` or `card@f2`, with a lone face allowed for a roll. */
export type RawAnswer = Readonly<Record<string, unknown>>

export function checkAnswer({ fields }: Question, raw: RawAnswer): Result<Answer> {
  const stray = Object.keys(raw).find((key) => !fields.some((field) => key === field.name || key === fieldKey(field)))
  if (stray !== undefined) return refuse('illegal-answer', `"${stray}" was not asked for`)

  const answer: Record<string, Answer[string]> = {}
  for (const field of fields) {
    const given = raw[fieldKey(field)] ?? raw[field.name]
    const value = checkField(field, given)
    if (!value.ok) return value
    if (field.kind === 'choice' && typeof value.value === 'string' && isSpent(fields, answer, field, value.value)) {
      return refuse(
        'illegal-answer',
        `at most ${field.most?.[value.value]} of the ${field.name}s can be ${value.value}`,
      )
    }
    answer[fieldKey(field)] = value.value
  }
  return ok(answer)
}

function checkField(field: Field, given: unknown): Result<Answer[string]> {
  switch (field.kind) {
    case 'choice':
      return checkChoice(field, given)
    case 'several':
      return checkSeveral(field, given)
    case 'numbers':
      return checkNumbers(field, given)
    case 'text':
      return checkText(field, given)
    case 'roll':
      return checkFaces(field, given)
  }
}

function checkChoice(field: ChoiceField, given: unknown = field.default): Result<string> {
  const option = field.options.find((legal) => legal === given)
  if (option !== undefined) return ok(option)
  const found = given === undefined ? 'and is missing' : `not ${JSON.stringify(given)}`
  return refuse('illegal-answer', `${field.name} must be one of ${field.options.join(', ')}, ${found}`)
}

function checkSeveral({ name, options, least }: SeveralField, given: unknown = []): Result<readonly string[]> {
  const named = [...new Set([given].flat())]
  const picked = named.flatMap((one) => options.filter((option) => option === one))
  return picked.length === named.length && picked.length >= least
    ? ok(picked)
    : refuse(
        'illegal-answer',
        `${name} must be ${least} or more of ${options.join(', ')}, not ${JSON.stringify(given)}`,
      )
}

function checkNumbers({ name, range: [least, most], longest }: NumbersField, given: unknown = []): Result<number[]> {
  const numbers = [given].flat()
  const isLegal = (one: unknown): one is number => Number.isInteger(one) && Number(one) >= least && Number(one) <= most
  return numbers.length <= longest && numbers.every(isLegal)
    ? ok(numbers)
    : refuse('illegal-answer', `${name} must be at most ${longest} whole numbers from ${least} to ${most}`)
}

function checkText({ name, longest }: TextField, given: unknown = ''): Result<string> {
  const text = typeof given === 'string' ? given.replace(/\r\n?/g, '\n').trim() : undefined
  if (text === undefined || text.length > longest) {
    return refuse('illegal-answer', `${name} must be a text of at most ${longest} characters`)
  }
  return isPlainText(text) ? ok(text) : refuse('illegal-answer', `${name} cannot hold control characters`)
}

/** Control characters could repaint a terminal, and half a surrogate pair cannot be stored. */
export function isPlainText(text: string): boolean {
  return !/[\p{Cc}\p{Cs}]/u.test(text.replace(/[\n\t]/g, ''))
}

function checkFaces(field: RollField, given: unknown): Result<readonly number[]> {
  const faces = [given].flat()
  if (!faces.every((face) => typeof face === 'number')) {
    return refuse('illegal-answer', `${field.name} must be a face or a list of faces`)
  }
  const rolled = withFaces(faces, (draw) => facesFor(field, draw))
  return rolled.ok ? rolled : refuse('illegal-answer', `${field.name} (${field.dice}): ${rolled.problem.message}`)
}
