import type { OwnPrompt } from '@holmgang/protocol'
import type { Answer } from '@holmgang/rules'
import { send, useTable } from './store'

export function answer(prompt: OwnPrompt, given: Answer): void {
  send({ type: 'answer', prompt: prompt.id, answer: given })
}

/** What the viewer last answered. A tap shows at once, before the server has it. */
export function useAnswerTo(prompt: OwnPrompt): Answer | undefined {
  const sent = useTable(({ unacknowledged }) =>
    unacknowledged.findLast((command) => command.type === 'answer' && command.prompt === prompt.id),
  )
  return sent?.type === 'answer' ? (sent.answer as Answer) : prompt.answer
}

/** The prompt that the viewer should answer next, if any is open to them. */
export function nextPrompt(prompts: readonly OwnPrompt[]): OwnPrompt | undefined {
  return prompts.find((prompt) => !prompt.answer && !prompt.barred)
}
