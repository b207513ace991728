import type { Stance } from '../round/ladder'
import { type Arm, type Duel, other, type Who } from './duel'
import { inAll, meanThrough, winning } from './rolls'

/** G14: the better stance always takes the lead. */
const STANCE_RANKS: Readonly<Record<Stance, number>> = { tooFar: 0, tooClose: 1, optimal: 2 }

/** A fighter's weapons, those that stand best at any of these rungs first, and of those the one that hits hardest. */
export function rankedArms(duel: Duel, who: Who, rungs: readonly number[]): readonly Arm[] {
  const { arms } = duel.duellists[who]
  if (arms.length === 1) return arms
  return arms
    .map((arm) => ({
      arm,
      stance: Math.max(...rungs.map((rung) => STANCE_RANKS[arm.stances[rung] ?? 'tooFar'])),
      harm: harmOf(duel, who, arm),
    }))
    .sort((one, next) => next.stance - one.stance || next.harm - one.harm)
    .map(({ arm }) => arm)
}

/** G14, G17: one who is too close may lose the lead, but can still counter. */
const STANCE_WORTHS: Readonly<Record<Stance, number>> = { tooFar: 0, tooClose: 0.6, optimal: 1 }

/** The weapon that a fighter is taken to have named, in a later round that ends at this rung. */
export function armAt(duel: Duel, who: Who, rung: number): Arm {
  const worth = (arm: Arm) => STANCE_WORTHS[arm.stances[rung] ?? 'tooFar'] * harmOf(duel, who, arm)
  const ranked = rankedArms(duel, who, [rung])
  return duel.depth.byHarm ? ranked.reduce((best, arm) => (worth(arm) > worth(best) ? arm : best)) : (ranked[0] as Arm)
}

function harmOf({ duellists, settings }: Duel, who: Who, { attack, damage }: Arm): number {
  return inAll(winning(attack, undefined, settings.perfect)) * meanThrough(damage, duellists[other(who)].armour)
}
