import type { Obstacle } from '@holmgang/protocol'
import { isRoll, type Prompt } from '@holmgang/rules'
import { GM } from './audience'
import { sideOf } from './lineup'
import type { TableState } from './state'

/**
 * G9: a hero with no phone says their card aloud, and the GM enters it. For that to be fair, the GM's
 * enemies' cards that turn over with it must be sealed first, and then stand. So too when the GM acts for a player.
 */
export function obstacleToGm(table: TableState, prompt: Prompt): Obstacle | undefined {
  if (isRoll(prompt)) return undefined
  const together = table.current?.fight.prompts.filter(({ decision }) => decision === prompt.decision) ?? []
  const isHero = ({ fighter }: Prompt) => sideOf(table, fighter) === 'heroes'
  const isGms = ({ fighter }: Prompt) => !(fighter in table.seats) && !table.controls[fighter]?.pilot

  if (isHero(prompt))
    return together.some((other) => !isHero(other) && isGms(other) && !other.seal) ? 'enemy-first' : undefined
  const isSpoken = (other: Prompt) => isHero(other) && (isGms(other) || other.seal?.by === GM)
  return prompt.seal && together.some(isSpoken) ? 'locked' : undefined
}
