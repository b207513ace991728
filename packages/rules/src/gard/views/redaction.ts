import {
  each,
  type Form,
  type Forms,
  hidden,
  ifKnown,
  only,
  redactor,
  type SeenThrough,
} from '../../engine/public-form'
import type { FighterId, Sight } from '../../engine/side'
import { type Both, both, type Hit, type Shot, type Use } from '../battle/battle'
import type { Blow, GardEvent, Struck } from '../battle/events'
import type { Post } from '../battle/fighter'
import type { SeenRoll } from '../round/rolls'

export type Loss = 'nothing' | 'guard' | 'body' | 'both'

export function lossOf({ guard, bodyPoints }: Pick<Struck, 'guard' | 'bodyPoints'>): Loss {
  if (guard > 0) return bodyPoints > 0 ? 'both' : 'guard'
  return bodyPoints > 0 ? 'body' : 'nothing'
}

const own = ifKnown('fighter')
const roll: Form<SeenRoll> = only(['fighter', 'skill', 'faces', 'grade'], { modifiers: own, value: own })
const opposed: Form<Both<SeenRoll>> = (two, knows) => both(two, (one) => roll(one, knows))
const shot: Form<Shot> = only(['by', 'on', 'weapon'])
// G36: what was spent on precision is both a loss of Guard and a term of the target number.
const hit: Form<Hit> = only(['by', 'on', 'weapon', 'perfect', 'order', 'ability'], { precision: ifKnown('by') })
const use: Form<Use> = only(['by', 'ability', 'on'])
const gain: Form<{ fighter: FighterId; points?: number | undefined }> = only(['fighter'], { points: own })
const damage: Form<Blow['damage']> = only(['total', 'faces'])
const post: Form<Post> = only(['subFight', 'distance'])
const struck: Form<Struck> = only(['dice', 'armour', 'bodyArmour', 'guard', 'bodyPoints', 'injured', 'unplaced'], {
  hit,
  damage,
})

function hurt(blow: Struck, knows: Sight) {
  const seen = { hit: hit(blow.hit, knows), dice: blow.dice, damage: damage(blow.damage, knows) }
  return { type: 'hurt', ...seen, lost: lossOf(blow) } as const
}

const altered = (fighter: FighterId) => ({ type: 'altered', fighter }) as const
/** Of a veiled fighter it is always told, or the silence would say that the Guard is full. */
const recovered = (fighter: FighterId, how: 'rested' | 'refilled' | 'idle') =>
  ({ type: 'recovered', fighter, how }) as const

/** Where an event's numbers are a veiled fighter's, words stand in for them. */
const FORMS = {
  revealed: only(['pair', 'round', 'cards', 'weapons']),
  // Less than the usual loss would say how little Guard there was.
  read: only(['pair', 'by', 'on', 'card', 'again'], { guard: ifKnown('on') }),
  stepped: only(['fighter', 'from', 'to']),
  moved: only(['pair', 'from', 'to', 'how', 'card', 'cards', 'winner'], { rolls: opposed }),
  led: only(['pair', 'how', 'lead', 'stances', 'weapons'], { rolls: opposed }),
  acted: only(['pair', 'fighter', 'action', 'unable'], { precision: own }),
  reacted: only(['pair', 'fighter', 'reaction', 'forced', 'unable']),
  exchanged: only(['pair', 'kind', 'matched', 'resting'], { rolls: each(roll), hits: each(hit) }),
  aimed: only(['fighter', 'subFight', 'round'], { shot }),
  loosed: only(['matched'], { shot, rolls: each(roll), hits: each(hit) }),
  struck: (event, knows) => (knows(event.hit.on) ? struck : hurt)(event, knows),
  located: only(['face', 'part', 'disabled'], { hit }),
  locationRolled: hidden,
  refilled({ type, fighter, guard, idle }, knows) {
    if (!knows(fighter)) return recovered(fighter, idle ? 'idle' : type)
    return guard > 0 ? { type, fighter, guard, ...(idle && { idle }) } : undefined
  },
  rested({ type, fighter, guard }, knows) {
    if (!knows(fighter)) return recovered(fighter, type)
    return guard > 0 ? { type, fighter, guard } : undefined
  },
  forestalled: only(['yielded'], { hit }),
  bloodied: only(['fighter']),
  fell: only(['fighter']),
  plunged: only(['fighter']),
  shaken: only(['fighter', 'status']),
  invoked: only(['round'], { use }),
  lapsed: hidden,
  used: only([], { use, rolls: each(roll), hits: each(hit) }),
  // Less than the roll would say how little was missing.
  healed: only(['track', 'dice'], { use, roll: damage, gains: each(gain) }),
  affected: (event, knows) => ({
    type: event.type,
    use: use(event.use, knows),
    modifier: [event.use.by, ...event.use.on].some(knows) ? event.modifier : undefined,
  }),
  footworkDone: hidden,
  roundEnded: hidden,
  paired: only(['pair', 'subFight', 'round', 'distance', 'weapons']),
  unpaired: ({ type, pair, spent }) => (spent ? undefined : { type, pair }),
  joining: ({ type, fighter, opponent, distance }) => (opponent ? { type, fighter, opponent, distance } : undefined),
  posted: only(['fighter', 'near'], { post }),
  resumed: hidden,
  entered: ({ fighter }) => ({ type: 'arrived', fighter }) as const,
  // G39: anyone can see the ground behind a fighter.
  adjusted: ({ type, fighter, track, from, to }, knows) =>
    knows(fighter) || track === 'ground' ? { type, fighter, track, from, to } : altered(fighter),
  revised: ({ fighter }) => altered(fighter),
  placed: only(['pair', 'from', 'to']),
  declared: only(['fighter', 'status']),
  conceded: only(['fighter']),
  grounded: only(['fighter', 'ground']),
  disarmed: only(['fighter', 'weapon', 'dropped']),
  modified: ({ type, fighter, modifier }, knows) => (knows(fighter) ? { type, fighter, modifier } : altered(fighter)),
  unmodified: ({ type, fighter, index }, knows) => (knows(fighter) ? { type, fighter, index } : altered(fighter)),
  rallied: ({ type, fighter, ally, points }, knows) =>
    knows(fighter) || knows(ally) ? { type, fighter, ally, points } : ({ type: 'urged', fighter, ally } as const),
  settled: ({ type, settings }) => ({ type, settings }),
  boutEnded: only(['bout', 'rounds', 'winner', 'winners'], { score: ({ heroes, enemies }) => ({ heroes, enemies }) }),
  boutBegan: only(['bout', 'fighters']),
} satisfies Forms<GardEvent>

export type Redacted = SeenThrough<typeof FORMS>
export const redact = redactor<GardEvent, Redacted>(FORMS)
