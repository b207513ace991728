import type { BattleView } from '@holmgang/rules/gard'
import { chanceOf, duelAsSeen, type Review, review, type SeenStep } from '@holmgang/rules/gard/coach'

export type Question = { readonly steps: readonly SeenStep[] } | { readonly scene: BattleView }

export interface Reply {
  /** From 0 to 1. */
  readonly progress?: number
  readonly review?: Review
  readonly chance?: number
}

const reply = (message: Reply) => self.postMessage(message)

self.onmessage = ({ data }: MessageEvent<Question>) =>
  reply(
    'steps' in data
      ? { review: review(data.steps, (progress) => reply({ progress })) }
      : { chance: chanceOf(duelAsSeen(data.scene)) },
  )
