import type { Prompt, PromptId, Seal } from './prompt'
import type { FighterId } from './side'
import type { RuleSystem } from './system'

/** A system's state, with the prompts that the engine holds for it. It is plain data throughout. */
export interface Fight {
  /** Counts a table's fights, and keeps their prompt ids apart. */
  readonly number: number
  readonly state: unknown
  /** Oldest first. */
  readonly prompts: readonly Prompt[]
  readonly issued: number
}

export type FightEvent =
  | { readonly type: 'happened'; readonly event: unknown }
  | { readonly type: 'opened'; readonly prompt: Prompt }
  | { readonly type: 'sealed'; readonly prompt: PromptId; readonly seal: Seal }
  /** Its answer was handed to the system. */
  | { readonly type: 'closed'; readonly prompt: PromptId }
  /** The system no longer asks it. */
  | { readonly type: 'withdrawn'; readonly prompt: PromptId; readonly fighter: FighterId }

export function newFight(number: number, state: unknown): Fight {
  return { number, state, prompts: [], issued: 0 }
}

export function applyToFight(system: RuleSystem, fight: Fight, event: FightEvent): Fight {
  switch (event.type) {
    case 'happened':
      return { ...fight, state: system.apply(fight.state, event.event) }
    case 'opened':
      return { ...fight, prompts: [...fight.prompts, event.prompt], issued: fight.issued + 1 }
    case 'sealed': {
      const seal = (prompt: Prompt) => (prompt.id === event.prompt ? { ...prompt, seal: event.seal } : prompt)
      return { ...fight, prompts: fight.prompts.map(seal) }
    }
    case 'closed':
    case 'withdrawn':
      return { ...fight, prompts: fight.prompts.filter((prompt) => prompt.id !== event.prompt) }
  }
}
