import { LIMITS, type Tempo } from '@holmgang/protocol'
import type { Prompt } from '@holmgang/rules'
import { heldIn } from './holds'
import type { CurrentFight, Due } from './state'

export function isUnattended({ unattendedBeats }: CurrentFight): boolean {
  return unattendedBeats >= LIMITS.unattendedBeats
}

/** When each round that is waiting will open by itself. A wait that has begun is kept. */
export function dueIn(current: CurrentFight, { pace, timer }: Tempo, now: number): Record<string, Due> {
  if (isUnattended(current)) return {}
  const openings = new Map<string, Prompt[]>()
  for (const prompt of current.fight.prompts) {
    if (prompt.opens) openings.set(prompt.decision, [...(openings.get(prompt.decision) ?? []), prompt])
  }

  const isHeld = heldIn(current)
  const due: Record<string, Due> = {}
  for (const [key, prompts] of openings) {
    const by = prompts.every(({ seal }) => seal) ? 'beat' : 'timer'
    const wait = by === 'beat' ? pace : timer * 1000
    if (wait === 0 || prompts.some(({ fighter }) => isHeld(fighter))) continue
    const begun = current.due[key]
    due[key] = begun?.by === by ? begun : { by, at: now + wait }
  }
  return due
}

export function firstDue(current: CurrentFight | undefined): (Due & { readonly decision: string }) | undefined {
  const all = Object.entries(current?.due ?? {}).map(([decision, due]) => ({ ...due, decision }))
  return all.sort((one, other) => one.at - other.at)[0]
}
