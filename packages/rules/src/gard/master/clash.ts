import { type Both, both } from '../battle/battle'
import { COUNTER_PENALTY } from '../round/choices'
import { LADDER, leadBetween } from '../round/ladder'
import { type Arm, type Duel, FOE, type Frame, OWN, other, type Who } from './duel'
import { type Chances, inAll, spreadOf, winning } from './rolls'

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

/** One way of still standing. G16: one who is injured loses a held lead. */
export interface Standing {
  readonly level: number
  readonly injured: boolean
  chance: number
}

/** What a round may do to one fighter. */
export interface Fate {
  /** A wound that takes a third of the body points counts as one chance in three of falling. */
  falls: number
  readonly stands: Standing[]
}

export function guardAt({ fullGuard }: Frame, level: number, levels: number): number {
  return (fullGuard * level) / (levels - 1)
}

/** With a fraction, for a Guard that lies between two levels. */
export function levelOf({ fullGuard }: Frame, guard: number, levels: number): number {
  return Math.min(1, guard / (fullGuard || 1)) * (levels - 1)
}

function untouched({ depth }: Duel, frame: Frame, guard: number): Fate {
  const fate = { falls: 0, stands: [] }
  addGuard(fate, levelOf(frame, guard, depth.levels), false, 1)
  return fate
}

/** The fate of one who is struck at, for any chances that the blow hits. */
function struckAt(duel: Duel, frame: Frame, guard: number, arm: Arm): (hits: Chances) => Fate {
  const missed = untouched(duel, frame, guard)
  const hit = hitBy(duel, frame, guard, arm, false)
  const perfectlyHit = hitBy(duel, frame, guard, arm, true)
  return (hits) => {
    const fate = { falls: 0, stands: [] }
    addShare(fate, missed, 1 - inAll(hits))
    addShare(fate, hit, hits.success)
    addShare(fate, perfectlyHit, hits.perfect)
    return fate
  }
}

/** G20–G22 */
function hitBy({ settings, depth }: Duel, frame: Frame, guard: number, arm: Arm, perfect: boolean): Fate {
  const { gear, injury } = settings
  const withBodyPair = gear === 'double' && (perfect || guard === 0)
  const armour = withBodyPair ? frame.bodyArmour : frame.armour
  const stopped = gear === 'double' ? Math.max(0, frame.bodyArmour - armour) : 0
  const fate = { falls: 0, stands: [] }
  for (const { total, chance } of spreadOf((withBodyPair && arm.bodyDamage) || arm.damage)) {
    const through = Math.max(0, total - armour)
    const worn = perfect ? 0 : Math.min(through, guard)
    const wound = Math.max(0, through - worn - stopped)
    const fatal = chance * Math.min(1, wound / frame.body)
    fate.falls += fatal
    const injured = wound > 0 || (worn > 0 && injury === 'any')
    addGuard(fate, levelOf(frame, guard - worn, depth.levels), injured, chance - fatal)
  }
  return fate
}

function addShare(fate: Fate, { falls, stands }: Fate, share: number): void {
  fate.falls += share * falls
  for (const { level, injured, chance } of stands) addLevel(fate, level, injured, share * chance)
}

function addGuard(fate: Fate, level: number, injured: boolean, chance: number): void {
  const below = Math.floor(level)
  addLevel(fate, below, injured, chance * (1 - (level - below)))
  addLevel(fate, below + 1, injured, chance * (level - below))
}

function addLevel({ stands }: Fate, level: number, injured: boolean, chance: number): void {
  if (chance <= 0) return
  const like = stands.find((each) => each.level === level && each.injured === injured)
  if (like) like.chance += chance
  else stands.push({ level, injured, chance })
}
