import * as z from 'zod/mini'
import { ok, type Result, refuse } from '../../engine/data/result'
import { fighterIdSchema as fighter, typed, wholeNumber } from '../../engine/data/schemas'
import { fighterIn } from '../../melee/melee'
import { CONDITIONS, RANGES } from '../options'
import { isDying } from '../play/turn'
import type { Combat, CombatEvent } from './schemas'

export const rulingSchema = z.discriminatedUnion('type', [
  /** For a delay or a readied action. */
  typed('reorder', { fighter, initiative: wholeNumber(...RANGES.initiative) }),
  typed('afflict', { fighter, condition: z.enum(CONDITIONS), on: z._default(z.boolean(), true) }),
  /** First aid, or a spell. */
  typed('stabilise', { fighter }),
])

export type Ruling = z.output<typeof rulingSchema>

export function rule(combat: Combat, ruling: Ruling): Result<CombatEvent[]> {
  const self = fighterIn(combat, ruling.fighter)
  switch (ruling.type) {
    case 'reorder':
      return ok([{ type: 'reordered', fighter: self.id, rank: [ruling.initiative, self.sheet.initiative] }])
    case 'afflict': {
      const { condition, on } = ruling
      const until = condition === 'staggered' || condition === 'shaken' ? self.turns + 1 : Math.max(1, combat.round)
      if (on) return ok([{ type: 'afflicted', fighter: self.id, condition, until }])
      return ok(self.conditions[condition] ? [{ type: 'recovered', fighter: self.id, condition }] : [])
    }
    case 'stabilise':
      return isDying(self)
        ? ok([{ type: 'tended', fighter: self.id }])
        : refuse('bad-ruling', `${self.sheet.name} is not dying`)
  }
}
