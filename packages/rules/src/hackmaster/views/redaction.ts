import { type Form, type Forms, hidden, ifKnown, only, redactor, type SeenThrough } from '../../engine/public-form'
import { seen } from '../../melee/total'
import type { CombatEvent, EventOf } from '../fight/schemas'

const seenBusy: Form<EventOf<'busied'>['busy']> = only(['until', 'label'])

const FORMS = {
  started: only(['second'], { roll: seen }),
  engaged: only(['by', 'on', 'nextBlow', 'opening', 'reach']),
  parted: hidden,
  attacked({ type, by, on, second, nextBlow, attack, with: weapon }, knows) {
    return { type, by, on, second, nextBlow, weapon: weapon.name, attack: seen(attack, knows) }
  },
  // The wound is public. What armour soaked is not, nor the margin, which tells the size of a shield.
  defended: only(['by', 'on', 'result', 'shielded'], { attack: seen, defence: seen, margin: ifKnown('on') }),
  damaged: only(['by', 'on', 'hit', 'points'], { roll: seen, soaked: ifKnown('on') }),
  dropped: hidden,
  stopCalled: only(['fighter', 'second']),
  stopCalledOff: only(['fighter']),
  stopped: only(['fighter', 'second']),
  acted: only(['fighter', 'action', 'target', 'weapon']),
  busied: only(['fighter', 'seconds', 'nextBlow'], { busy: seenBusy }),
  rescheduled: only(['fighter', 'nextBlow']),
} satisfies Forms<CombatEvent>

export type Redacted = SeenThrough<typeof FORMS>
export type RedactedBy<Type extends Redacted['type']> = Extract<Redacted, { type: Type }>
export const redact = redactor<CombatEvent, Redacted>(FORMS)
