import type { Bar } from '@holmgang/protocol'
import type { Prompt } from '@holmgang/rules'
import type { TableState } from './state'

/**
 * G9: a hero with no phone says their card aloud, and the GM enters it. For that to be fair, the
 * enemies' cards that turn over with it must be sealed first, and then stand.
 */
export function barTo(table: TableState, prompt: Prompt): Bar | undefined {
  const together = table.current?.fight.prompts.filter(
    (other) => other.decision === prompt.decision && !(other.fighter in table.seats),
  )
  if (!together?.includes(prompt)) return undefined
  const isSpoken = ({ fighter }: Prompt) => table.library[fighter]?.sheet.side === 'heroes'

  if (isSpoken(prompt)) return together.some((other) => !isSpoken(other) && !other.seal) ? 'enemy-first' : undefined
  return prompt.seal && together.some(isSpoken) ? 'locked' : undefined
}
