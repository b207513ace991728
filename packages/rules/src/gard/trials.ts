import { type Ask, askRoll } from '../engine/decision'
import type { FighterId } from '../engine/side'
import { type Battle, fighterIn, opponentIn, opponentsOf } from './battle'
import type { Bout } from './bout'
import { weaponsOf } from './fighter'
import { pointsIn } from './levels'
import { type ModifierName, type Modifiers, OUTNUMBERED_PENALTY, type Scope } from './modifiers'
import { gradeOf, type SkillRoll } from './rolls'
import { skillValue, UNTRAINED } from './skills'
import { isRanged, skillFor, type Weapon } from './weapon'

/** A roll that is yet to be made: whose it is, and the value with its terms. */
export type Trial = Omit<SkillRoll, 'faces' | 'grade'>

export function attackWith(battle: Battle, id: FighterId, weapon: Weapon, extra: Modifiers = {}): Trial {
  const fighter = fighterIn(battle, id)
  const fury = pointsIn(fighter.sheet, 'fury')
  const skill = skillFor(weapon, weaponsOf(fighter))
  const base = skill === 'spell' ? (weapon.value ?? UNTRAINED) : skillValue(fighter.sheet, skill)
  return trial(battle, id, 'attack', skill, base, { ...extra, fury })
}

/** G10: the named weapon's skill serves in defence too. One who holds a bow defends with Brawling (G31). */
export function defenceWith(battle: Battle, id: FighterId, weapon: Weapon, against: Weapon): Trial {
  const fighter = fighterIn(battle, id)
  const named = skillFor(weapon, weaponsOf(fighter))
  const skill = isRanged(weapon) || named === 'spell' ? 'brawling' : named
  const missileParry = isRanged(against) ? pointsIn(fighter.sheet, 'missileParry') : 0
  return trial(battle, id, 'defence', skill, skillValue(fighter.sheet, skill), { missileParry })
}

export function askExperience({ battle, pair }: Bout, id: FighterId, name: 'movement' | 'lead'): Ask<SkillRoll> {
  const base = skillValue(fighterIn(battle, id).sheet, 'combatExperience')
  return askTrial(battle, trial(battle, id, 'combatExperience', 'combatExperience', base), name, opponentIn(pair, id))
}

export function askTrial(battle: Battle, made: Trial, name: string, toward: FighterId): Ask<SkillRoll> {
  const confirms = battle.settings.perfect === 'confirmed' && { confirms: 1 }
  const field = { kind: 'roll', name, toward, dice: 'd20', ...confirms } as const
  return askRoll(made.fighter, field, (faces) => ({ ...made, faces, grade: gradeOf(faces, made.value) }), made.value)
}

function trial(
  battle: Battle,
  id: FighterId,
  kind: Scope,
  skill: Trial['skill'],
  base: number,
  extra: Modifiers = {},
): Trial {
  const terms = new Map(Object.entries(extra) as [ModifierName, number][])
  // G26: for each opponent after the first.
  if (battle.settings.outnumbered === 'realistic') {
    terms.set('outnumbered', OUTNUMBERED_PENALTY * Math.max(0, opponentsOf(battle, id).length - 1))
  }
  for (const { name, value, on } of fighterIn(battle, id).modifiers ?? []) {
    if (on === 'all' || on === kind) terms.set(name, (terms.get(name) ?? 0) + value)
  }
  const counted = [...terms].filter(([, value]) => value !== 0)
  const value = counted.reduce((sum, [, term]) => sum + term, base)
  return { fighter: id, skill, value, ...(counted.length > 0 && { modifiers: Object.fromEntries(counted) }) }
}
