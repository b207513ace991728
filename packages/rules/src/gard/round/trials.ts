import { type Ask, askRoll } from '../../engine/prompts/decision'
import type { RollField } from '../../engine/prompts/prompt'
import type { FighterId } from '../../engine/side'
import { type Battle, fighterIn, opponentIn, opponentsOf } from '../battle/battle'
import { weaponsOf } from '../battle/fighter'
import { pointsIn, skillValue, UNTRAINED } from '../sheet/skills'
import { isRanged, skillFor, type Weapon } from '../sheet/weapon'
import type { Matchup } from './matchup'
import { type ModifierName, type Modifiers, OUTNUMBERED_PENALTY, type Scope } from './modifiers'
import { gradeOf, type SkillRoll } from './rolls'

/** A roll that is yet to be made: whose it is, and the value with its terms. */
export type Trial = Omit<SkillRoll, 'faces' | 'grade'>

export function attackWith(battle: Battle, id: FighterId, weapon: Weapon, extra?: Modifiers): Trial {
  const fighter = fighterIn(battle, id)
  const fury = pointsIn(fighter.sheet, 'fury')
  const skill = skillFor(weapon, weaponsOf(fighter))
  const value = skill === 'spell' ? (weapon.value ?? UNTRAINED) : skillValue(fighter.sheet, skill)
  return modified(battle, 'attack', { fighter: id, skill, value }, fury ? { ...extra, fury } : extra)
}

/** G10: the named weapon's skill serves in defence too. One who holds a bow defends with Brawling (G31). */
export function defenceWith(battle: Battle, id: FighterId, weapon: Weapon, against: Weapon): Trial {
  const fighter = fighterIn(battle, id)
  const named = skillFor(weapon, weaponsOf(fighter))
  const skill = isRanged(weapon) || named === 'spell' ? 'brawling' : named
  const missile = isRanged(against) ? { missileParry: pointsIn(fighter.sheet, 'missileParry') } : undefined
  return modified(battle, 'defence', { fighter: id, skill, value: skillValue(fighter.sheet, skill) }, missile)
}

export function experienceOf(battle: Battle, id: FighterId): Trial {
  const value = skillValue(fighterIn(battle, id).sheet, 'combatExperience')
  return modified(battle, 'combatExperience', { fighter: id, skill: 'combatExperience', value })
}

/** G44: only what counts on every roll counts on this one. */
export function abilityTrial(battle: Battle, id: FighterId, value: number): Trial {
  return modified(battle, 'all', { fighter: id, skill: 'ability', value })
}

export function askExperience({ battle, pair }: Matchup, id: FighterId, name: 'movement' | 'lead'): Ask<SkillRoll> {
  return askTrial(battle, experienceOf(battle, id), name, opponentIn(pair, id))
}

export function askTrial(battle: Battle, made: Trial, name: string, toward?: FighterId): Ask<SkillRoll> {
  const plain: RollField = toward ? { kind: 'roll', name, toward, dice: 'd20' } : { kind: 'roll', name, dice: 'd20' }
  const field = battle.settings.perfect === 'confirmed' && toward ? { ...plain, confirms: 1 } : plain
  return askRoll(made.fighter, field, (faces) => rolled(made, faces), made.value)
}

function rolled({ fighter, skill, value, modifiers }: Trial, faces: readonly number[]): SkillRoll {
  const grade = gradeOf(faces, value)
  return modifiers ? { faces, grade, fighter, skill, value, modifiers } : { faces, grade, fighter, skill, value }
}

function modified(battle: Battle, kind: Scope, plain: Trial, extra?: Modifiers): Trial {
  const { modifiers } = fighterIn(battle, plain.fighter)
  return extra || modifiers || battle.settings.outnumbered === 'realistic' ? summed(battle, kind, plain, extra) : plain
}

function summed(battle: Battle, kind: Scope, { fighter: id, skill, value }: Trial, extra?: Modifiers): Trial {
  let terms: Partial<Record<ModifierName, number>> | undefined
  function add(name: ModifierName, term = 0): void {
    if (term === 0) return
    value += term
    terms ??= {}
    terms[name] = (terms[name] ?? 0) + term
    if (terms[name] === 0) delete terms[name]
  }

  for (const name in extra) add(name as ModifierName, extra[name as ModifierName])
  // G26: for each opponent after the first.
  if (battle.settings.outnumbered === 'realistic') {
    add('outnumbered', OUTNUMBERED_PENALTY * Math.max(0, opponentsOf(battle, id).length - 1))
  }
  for (const modifier of fighterIn(battle, id).modifiers ?? []) {
    if (modifier.on === 'all' || modifier.on === kind) add(modifier.name, modifier.value)
  }
  return terms && Object.keys(terms).length > 0
    ? { fighter: id, skill, value, modifiers: terms }
    : { fighter: id, skill, value }
}
