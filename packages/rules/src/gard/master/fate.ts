import { type Chances, inAll } from './contest'
import type { Arm, Duel, Frame } from './duel'
import { spreadOf } from './spread'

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

export function untouched({ depth }: Duel, frame: Frame, guard: number): Fate {
  const fate = { falls: 0, stands: [] }
  addGuard(fate, levelOf(frame, guard, depth.levels), false, 1)
  return fate
}

/** The fate of one who is struck at, for any chances that the blow hits. */
export function struckAt(duel: Duel, frame: Frame, guard: number, arm: Arm): (hits: Chances) => Fate {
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
