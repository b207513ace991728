import { type Both, both } from '../battle/battle'
import { COUNTER_PENALTY } from '../round/choices'
import { LADDER, leadBetween } from '../round/ladder'
import { inAll, winning } from './contest'
import { type Arm, type Duel, FOE, OWN, other, type Who } from './duel'
import { type Fate, struckAt, untouched } from './fate'

/** Every ladder is the same as far out as this. */
const SPEAR = LADDER.indexOf('spear')

/** Two named weapons at one distance. */
export interface Clash {
  readonly rung: number
  readonly arms: Both<Arm>
  /** G14 */
  readonly lead: ReturnType<typeof leadBetween>
  /** G15: each one's chance of winning a roll for the lead. */
  readonly takesLead: Both<number>
  /** G19: if both hit in a counter, the chance that the master's hit is the first, by who leads. */
  readonly hitsFirst: Both<number>
}

/** What each cell of G17's table may do to one fighter. */
export interface Peril {
  readonly unopposed: Fate
  readonly resting: Fate
  readonly defending: Fate
  /** Having passed, the fighter rests before the blow lands. */
  readonly passing: Fate
  readonly countering: Fate
  readonly countered: Fate
}

export function clashOf(duel: Duel, rung: number, arms: Both<Arm>): Clash {
  const hitsFirst = both(arms, (_, leader) => {
    const values = both(arms, ({ attack }, who) => attack + (who === leader ? 0 : COUNTER_PENALTY))
    const hits = both(values, (value) => inAll(winning(value, undefined, duel.settings.perfect)))
    const wins = inAll(winning(values[OWN], values[FOE], duel.settings.perfect))
    return (wins - hits[OWN] * (1 - hits[FOE])) / (hits[OWN] * hits[FOE])
  })
  const lead = leadBetween(...both(arms, ({ stances }) => stances[rung] ?? 'tooFar'))
  return { rung, arms, lead, takesLead: both(duel.duellists, ({ outwits }) => outwits), hitsFirst }
}

/** What two named weapons may do. Most rungs are alike in that, so each peril is worked out once. */
export function perilsOf(duel: Duel, arms: Both<Arm>): (rung: number, who: Who, guard: number) => Peril {
  const known: { isFar: boolean; who: Who; guard: number; peril: Peril }[] = []
  return (rung, who, guard) => {
    const isFar = rung > SPEAR && arms[other(who)].ranged
    const like = known.find((each) => each.isFar === isFar && each.who === who && each.guard === guard)
    if (like) return like.peril
    const peril = perilOf(duel, isFar, arms, who, guard)
    known.push({ isFar, who, guard, peril })
    return peril
  }
}

function perilOf(duel: Duel, isFar: boolean, arms: Both<Arm>, who: Who, guard: number): Peril {
  const { settings } = duel
  const duellist = duel.duellists[who]
  const [held, against] = [arms[who], arms[other(who)]]
  const rested = Math.min(duellist.fullGuard, guard + (duellist.rests ? 1 : 0))
  // G30, G31: further off than Spear, a bow's target has no defence.
  const defence = against.ranged ? (isFar ? undefined : held.missileDefence) : held.defence
  const pastDefence = winning(against.attack, defence, settings.perfect)
  const struck = struckAt(duel, duellist, guard, against)
  return {
    unopposed: untouched(duel, duellist, guard),
    resting: untouched(duel, duellist, rested),
    defending: struck(pastDefence),
    passing: struckAt(duel, duellist, rested, against)(pastDefence),
    countering: struck(winning(against.attack, undefined, settings.perfect)),
    countered: struck(winning(against.attack + COUNTER_PENALTY, undefined, settings.perfect)),
  }
}
