import { type Answer, type ChoiceField, type Field, fieldKey } from './prompt'

/** Whether the rest of an answer has used up an option, so that this field cannot take it. */
export function isSpent(fields: readonly Field[], answer: Answer, field: ChoiceField, option: string): boolean {
  const most = field.most?.[option]
  if (most === undefined) return false
  const takers = fields.filter(
    (other) => other !== field && other.name === field.name && answer[fieldKey(other)] === option,
  )
  return takers.length >= most
}

/**
 * A legal answer that follows the wishes where it can. Elsewhere a choice takes its default, or else its last option,
 * and any other field takes as little as it may.
 */
export function legalAnswer(fields: readonly Field[], wishes: (field: ChoiceField) => readonly unknown[]): Answer {
  const answer: Record<string, Answer[string]> = {}
  for (const field of fields) {
    if (field.kind === 'several') answer[fieldKey(field)] = field.options.slice(0, field.least)
    if (field.kind === 'numbers') answer[fieldKey(field)] = []
    if (field.kind === 'text') answer[fieldKey(field)] = ''
    if (field.kind !== 'choice') continue
    const open = field.most ? field.options.filter((option) => !isSpent(fields, answer, field, option)) : field.options
    const isOpen = (wish: unknown) => open.includes(wish as string)
    const wished = wishes(field).find(isOpen) ?? (isOpen(field.default) ? field.default : open.at(-1))
    answer[fieldKey(field)] = wished as string
  }
  return answer
}

/** An earlier answer, for these fields. Nothing, if one of them was not asked then and has no default. */
export function sameAgain(fields: readonly Field[], earlier: Answer = {}): Answer | undefined {
  const isKnown = (field: Field) => field.kind === 'choice' && fieldKey(field) in earlier
  if (!fields.some(isKnown) || !fields.every((field) => isKnown(field) || 'default' in field)) return undefined
  return legalAnswer(fields, (field) => (field.once ? [] : [earlier[fieldKey(field)]]))
}
