import { asking, atOnce, type Decision } from '../../engine/prompts/decision'
import type { FighterId } from '../../engine/side'
import { everyone, fighterIn, foesOf, isStanding, oppositeOf, standing } from '../../melee/melee'
import { askTotal } from '../../melee/total'
import type { Combat, CombatEvent, EventOf, Fighter } from '../fight/schemas'
import type { Opening } from '../options'
import { weaponOf } from '../sheet/gear'

type Next = Decision<CombatEvent> | undefined

/** H1: one who has broken off neither strikes nor is struck. */
export function isFighting(combat: Combat, id: FighterId | undefined): id is FighterId {
  return isStanding(combat, id) && !combat.fighters[id ?? '']?.brokenOff
}

export function targetsOf(combat: Combat, id: FighterId): FighterId[] {
  return foesOf(combat, id).filter((foe) => isFighting(combat, foe))
}

/** One who has no target turns on whoever attacks them, or else on the foe opposite. */
export function usualTarget(combat: Combat, { id, target }: Fighter): FighterId | undefined {
  const foes = targetsOf(combat, id)
  const attacker = foes.find((foe) => fighterIn(combat, foe).target === id)
  return [target, attacker, oppositeOf(combat, id)].find((foe) => foe && foes.includes(foe)) ?? foes[0]
}

/** H2: only a fall earns a new opening blow, or breaking off and coming back would be a way round H3. */
export function part(combat: Combat): Next {
  const partings = everyone(combat)
    .filter(({ id, target }) => target && !(isFighting(combat, id) && isFighting(combat, target)))
    .map(({ id, target }): CombatEvent => {
      return { type: 'parted', fighter: id, afresh: !isStanding(combat, id) || !isStanding(combat, target) }
    })
  return partings.length > 0 ? atOnce(...partings) : undefined
}

/** H2: a latecomer's roll is counted from the second that they arrive in. */
export function rollInitiative(combat: Combat): Next {
  const { settings, second } = combat
  const newcomers = standing(combat).filter(({ startsAt }) => startsAt === undefined)
  if (settings.initiative === 'off' || newcomers.length === 0) return undefined
  const asks = newcomers.map(({ id, sheet }) =>
    askTotal(id, { name: 'initiative', dice: 'd12' }, { initiative: sheet.initiative ?? 0 }),
  )
  return asking(`initiative ${second}`, asks, (rolls) =>
    rolls.map((roll): CombatEvent => ({ type: 'started', roll, second: second + Math.max(1, roll.total) })),
  )
}

/** H2: everyone who has no coming blow gets one. A foe who has one keeps it. */
export function engage(combat: Combat): Next {
  const contacts = everyone(combat).flatMap((fighter) => {
    const foe = fighter.nextBlow === undefined && isFighting(combat, fighter.id) && usualTarget(combat, fighter)
    return foe ? contact(combat.second + 1, fighter, fighterIn(combat, foe)) : []
  })
  return contacts.length > 0 ? atOnce(...contacts) : undefined
}

function contact(second: number, self: Fighter, foe: Fighter): EventOf<'engaged'> {
  const freeAt = ({ startsAt = 0, busy }: Fighter) => Math.max(second, startsAt, busy?.until ?? 0)
  const [free, { reach, speed }, theirs] = [freeAt(self), weaponOf(self), weaponOf(foe).reach]
  const at = (nextBlow: number, opening: Opening): EventOf<'engaged'> => {
    return { type: 'engaged', by: self.id, on: foe.id, nextBlow, opening, reach: [reach, theirs] }
  }

  if (self.countFrom !== undefined && self.countFrom + speed > free) return at(self.countFrom + speed, 'count')
  // Reach decides only between two who become free to act in the same second.
  if (free !== freeAt(foe)) return at(free, free > second ? 'late' : 'unopposed')
  if (reach < theirs) return at(free + 1, 'shorter')
  return at(free, reach > theirs ? 'longer' : 'equal')
}
