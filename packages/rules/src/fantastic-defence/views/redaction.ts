import { type Forms, hidden, only, redactor, type SeenThrough } from '../../engine/public-form'
import { seen, thrown } from '../../melee/total'
import type { CombatEvent } from '../fight/schemas'

const FORMS = {
  // A count in the turn order is public, but the bonus that follows it in a rank is not.
  ranked: ({ type, roll, again, rank }, knows) => ({ type, roll: seen(roll, knows), again, count: rank[0] ?? 0 }),
  reordered: ({ type, fighter, rank }) => ({ type, fighter, count: rank[0] ?? 0 }),
  outpaced: ({ type, fighter, rank }) => ({ type, fighter, count: rank[0] ?? 0 }),
  roundBegan: only(['round']),
  turnBegan: only(['fighter', 'round', 'action', 'target']),
  turnEnded: hidden,
  strained: only(['fighter']),
  tended: only(['fighter']),
  bled: only(['fighter', 'round', 'face', 'stable']),
  swung: hidden,
  attacked: only(['by', 'on', 'weapon', 'fumbled'], { attack: seen }),
  defended: only(['by', 'on', 'result'], { attack: seen, defence: seen }),
  confirmed: only(['by', 'on', 'result'], { attack: seen, second: seen }),
  threatened: only(['by', 'on', 'critical'], { second: seen, defence: seen }),
  damaged: only(['by', 'on', 'kind', 'points'], { roll: thrown }),
  dropped: hidden,
  benefitTaken: only(['by', 'on', 'benefit']),
  contested: only(['by', 'on', 'benefit', 'result'], { roll: seen, against: seen }),
  afflicted: only(['fighter', 'condition', 'until']),
  recovered: only(['fighter', 'condition']),
} satisfies Forms<CombatEvent>

export type Redacted = SeenThrough<typeof FORMS>
export const redact = redactor<CombatEvent, Redacted>(FORMS)
