import type { Obstacle } from '@holmgang/protocol'
import { type FighterId, isRoll, type Prompt, systemNamed } from '@holmgang/rules'
import { GM } from './audience'
import { type CurrentFight, sideOf, type TableState } from './state'

export type Who = (fighter: FighterId) => boolean

/** Those whose players must wait: in a pause, or in a sub-fight where someone has asked for the GM's word. */
export function pausedIn({ paused, called, halted, requests, system, fight }: CurrentFight): Who {
  if (paused || called) return () => true
  const asking = Object.keys(requests).flatMap((id) => systemNamed(system).participantsOf(fight.state, id))
  return (fighter) => halted.includes(fighter) || asking.includes(fighter)
}

/** Those for whom nothing is chosen by itself. After an undo it would only happen again. */
export function stoppedIn(current: CurrentFight): Who {
  const isPaused = pausedIn(current)
  return (fighter) => isPaused(fighter) || current.rewound.includes(fighter)
}

/** Those whom an undo still holds, once this fighter goes on. */
export function stillRewound({ rewound, system, fight }: CurrentFight, fighter: FighterId): readonly FighterId[] {
  if (rewound.length === 0) return rewound
  const { undoneWith, participantsOf } = systemNamed(system)
  const freed = (undoneWith ?? participantsOf)(fight.state, fighter)
  return rewound.filter((other) => !freed.includes(other))
}

/**
 * Those for whom the server does not roll. After an undo, new faces would replace the ones that were just taken back.
 * In a pause, what the GM plays is still rolled for, but a roll that was waiting for real dice goes on waiting.
 */
export function diceStoppedIn(current: CurrentFight): Who {
  const isPaused = pausedIn(current)
  const rolling = current.fight.prompts.filter((prompt) => isRoll(prompt) && !prompt.seal).map(({ fighter }) => fighter)
  return (fighter) => current.rewound.includes(fighter) || (rolling.includes(fighter) && isPaused(fighter))
}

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
