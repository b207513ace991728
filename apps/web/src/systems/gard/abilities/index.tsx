import type { OwnPrompt } from '@holmgang/protocol'
import type { Draft } from '../../../prompts/answers'
import { extra } from '../../../ui/extra'

const Button = extra(() => import('./button'))

/** The field that this button answers, which no other part of a prompt should show. */
export const ABILITY_FIELDS = ['ability']

export function AbilityButton({ prompt, draft }: { prompt: OwnPrompt; draft: Draft }) {
  const field = [...draft.mains, ...draft.riders].find(({ name }) => ABILITY_FIELDS.includes(name))
  return field && <Button prompt={prompt} draft={draft} field={field} />
}
