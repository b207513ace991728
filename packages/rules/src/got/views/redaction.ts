import { type Forms, hidden, ifKnown, only, redactor, type SeenThrough } from '../../engine/public-form'
import type { ThreadEvent } from '../fight/schemas'
import { seenRoll, seenTelling } from './view'

const FORMS = {
  engaged: hidden,
  lapsed: only(['fighter']),
  rolled: only([], { roll: seenRoll }),
  risked: only(['post', 'fighter', 'risk']),
  doomed: only([], { roll: seenRoll }),
  corrected: only(['was', 'retell'], { roll: seenRoll }),
  befell: only(['post', 'fighter', 'status']),
  narrated: ({ type, post, fighter, telling }, knows) =>
    telling.text || telling.outcome ? { type, post, fighter, telling: seenTelling(telling, knows) } : undefined,
  // Harm that a post deals is public. What else is on a veiled fighter's sheet is not.
  inflicted: only(['post', 'by', 'fighter', 'text', 'verdict']),
  judged: only(['post', 'fighter', 'text', 'granted']),
  harmed: only(['fighter'], { text: ifKnown('fighter') }),
  healed: only(['fighter'], { text: ifKnown('fighter') }),
  intended: only(['fighter', 'lethal']),
} satisfies Forms<ThreadEvent>

export type Redacted = SeenThrough<typeof FORMS>
export const redact = redactor<ThreadEvent, Redacted>(FORMS)
