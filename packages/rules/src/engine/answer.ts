import { withFaces } from '@holmgang/dice'
import { isSpent } from './choosing'
import { facesFor } from './faces'
import { type Answer, type ChoiceField, fieldKey, type Question, type RollField } from './prompt'
import { ok, type Result, refuse } from './result'

/** An answer as it was given: keyed by `card` or `card@f2`, with a lone face allowed for a roll. */
export type RawAnswer = Readonly<Record<string, unknown>>

export function checkAnswer({ fields }: Question, raw: RawAnswer): Result<Answer> {
  const stray = Object.keys(raw).find((key) => !fields.some((field) => key === field.name || key === fieldKey(field)))
  if (stray !== undefined) return refuse('illegal-answer', `"${stray}" was not asked for`)

  const answer: Record<string, Answer[string]> = {}
  for (const field of fields) {
    const given = raw[fieldKey(field)] ?? raw[field.name]
    const value = field.kind === 'choice' ? checkChoice(field, given) : checkFaces(field, given)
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

function checkChoice(field: ChoiceField, given: unknown = field.default): Result<string> {
  const option = field.options.find((legal) => legal === given)
  if (option !== undefined) return ok(option)
  const found = given === undefined ? 'and is missing' : `not ${JSON.stringify(given)}`
  return refuse('illegal-answer', `${field.name} must be one of ${field.options.join(', ')}, ${found}`)
}

function checkFaces(field: RollField, given: unknown): Result<readonly number[]> {
  const faces = [given].flat()
  if (!faces.every((face) => typeof face === 'number')) {
    return refuse('illegal-answer', `${field.name} must be a face or a list of faces`)
  }
  const rolled = withFaces(faces, (draw) => facesFor(field, draw))
  return rolled.ok ? rolled : refuse('illegal-answer', `${field.name} (${field.dice}): ${rolled.problem.message}`)
}
