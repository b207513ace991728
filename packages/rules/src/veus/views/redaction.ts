import { each, type Forms, hidden, only, redactor, type SeenThrough } from '../../engine/public-form'
import type { FighterId, Sight } from '../../engine/side'
import { seen, thrown } from '../../melee/total'
import type { FrayEvent, Trial } from '../fight/schemas'

/** A veiled fighter's roll has only its face and its outcome. Each of the two weapons' values goes by its owner's veil. */
export interface SeenTrial extends Pick<Trial, 'fighter' | 'face' | 'passed'> {
  readonly known?: Pick<Trial, 'skill' | 'terms' | 'needs'> | undefined
  readonly own?: number | undefined
  readonly theirs?: number | undefined
}

function seenTrial(trial: Trial, knows: Sight, foe?: FighterId): SeenTrial {
  const { fighter, face, passed, values, skill, terms, needs } = trial
  const own = knows(fighter) && { known: { skill, terms, needs }, own: values?.own }
  return { fighter, face, passed, ...own, ...(foe && knows(foe) && { theirs: values?.theirs }) }
}

const FORMS = {
  roundBegan: hidden,
  revealed: only(['round', 'pair', 'cards', 'from', 'to']),
  placed: only(['pair', 'to']),
  ranked: only(['round', 'again'], { rolls: each(seen) }),
  swung: only(['by', 'on', 'kind', 'round', 'weapon', 'aim']),
  attacked: only(['by', 'on', 'kind', 'aim', 'distance'], { trial: (own, knows, { on }) => seenTrial(own, knows, on) }),
  defended: only(['by', 'on', 'kind', 'distance', 'against'], {
    trial: (own, knows, { by }) => seenTrial(own, knows, by),
  }),
  located: only(['by', 'on', 'area', 'face', 'part']),
  damaged: only(['by', 'on', 'part', 'points', 'spent', 'wasSpent'], {
    roll: thrown,
    weak: (weak, knows, { by }) => weak && knows(by),
  }),
  dropped: hidden,
  threatened: only(['fighter', 'cause']),
  endured: only([], { trial: (trial, knows) => seenTrial(trial, knows) }),
  stunRuled: only(['fighter', 'stunned']),
  attackLost: only(['fighter']),
} satisfies Forms<FrayEvent>

export type Redacted = SeenThrough<typeof FORMS>
export const redact = redactor<FrayEvent, Redacted>(FORMS)
