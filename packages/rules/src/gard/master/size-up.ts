import type { FighterId } from '../../engine/side'
import {
  type Battle,
  both,
  fighterIn,
  fightingPairs,
  ladderOf,
  namedWeapon,
  opponentIn,
  type Pair,
  pairsOf,
} from '../battle/battle'
import { type Fighter, fullGuard, hasLost, partLeft, weaponsOf } from '../battle/fighter'
import { isOnTerms } from '../battle/shown'
import { bestWeapon, seekingCard } from '../pilot'
import type { Card } from '../round/choices'
import { groundOf } from '../round/ground'
import { type Ladder, stanceAt } from '../round/ladder'
import type { Matchup } from '../round/matchup'
import { attackWith, defenceWith, experienceOf } from '../round/trials'
import { LEGS, VITAL_PARTS } from '../sheet/body'
import { BARE_HANDS, isRanged, WEAPONS, type Weapon } from '../sheet/weapon'
import { type Arm, type Duel, type Duellist, depthFor, FOE, type Frame, OWN, type Position } from './duel'
import { inAll, winning } from './rolls'

/** A pair as one of it sees it. The rules give the numbers, so levels and modifiers count. */
export function sizeUp(matchup: Matchup, id: FighterId): { duel: Duel; position: Position } {
  const { battle, pair } = matchup
  const ids = [id, opponentIn(pair, id)] as const
  const ladder = ladderOf(battle, pair)
  const duellists = both(ids, (each) => duellistIn(matchup, each))
  const named = both(ids, (each, who) => {
    const { name } = namedWeapon(battle, pair, each)
    return duellists[who].arms.find((arm) => arm.name === name) as Arm
  })
  const foe = fighterIn(battle, ids[FOE])
  const rungs = Math.max(1, ladder.length)
  const grounds = both(duellists, ({ ground }) => ground ?? 0)
  const plainCards = isOnTerms(battle, pair.between) ? [] : plainCardsOf(foe, duellists[FOE].canMove, ladder)
  const { movement, perfect, gear, injury, reads } = battle.settings
  const settings = { movement, perfect, gear, injury, reads }
  return {
    duel: { settings, rungs, duellists, plainCards, depth: depthFor(battle, grounds) },
    position: {
      rung: Math.max(0, ladder.indexOf(pair.distance)),
      holder: pair.heldLead === undefined ? undefined : pair.heldLead === id ? OWN : FOE,
      guards: both(ids, (each) => fighterIn(battle, each).guard),
      steps: both(ids, (each) => groundOf(battle, fighterIn(battle, each))?.now ?? 0),
      named,
      plainWeapon: bestWeapon(foe, pair.distance).name,
    },
  }
}

function plainCardsOf(foe: Fighter, canMove: boolean, ladder: Ladder): Card[] {
  return ladder.length > 0 ? ladder.map((rung) => (canMove ? seekingCard(foe, rung) : 'hold')) : ['hold']
}

function duellistIn({ battle, subFight, pair }: Matchup, id: FighterId): Duellist {
  const fighter = fighterIn(battle, id)
  const others = pairsOf(fightingPairs(battle, subFight), id).filter((other) => other !== pair)
  const [experience, against] = both([id, opponentIn(pair, id)], (each) => experienceOf(battle, each).value)
  const ladder = ladderOf(battle, pair)
  return {
    ...frameOf(battle, fighter),
    outwits: inAll(winning(experience, against, battle.settings.perfect)),
    canMove: ladder.length > 0 && !hasLost(fighter, ...LEGS),
    ground: groundOf(battle, fighter)?.full,
    arms: weaponsOf(fighter).map((weapon) => armOf(battle, pair, fighter, weapon)),
    rests: others.length === 0,
    refills: ladder.at(-1) === 'free' && others.every(({ distance }) => distance === 'free'),
  }
}

function armOf(battle: Battle, pair: Pair, { id, sheet }: Fighter, weapon: Weapon): Arm {
  const ladder = ladderOf(battle, pair)
  return {
    name: weapon.name,
    damage: weapon.damage,
    bodyDamage: weapon.bodyDamage,
    ranged: isRanged(weapon),
    stances: ladder.length > 0 ? ladder.map((rung) => stanceAt(rung, weapon.length, sheet.size)) : ['optimal'],
    attack: attackWith(battle, id, weapon).value,
    defence: defenceWith(battle, id, weapon, BARE_HANDS).value,
    missileDefence: defenceWith(battle, id, weapon, WEAPONS.bow).value,
  }
}

/** Body points are rounded to powers of this, so that a scratch does not call for a new outlook. */
const BODY_STEP = 1.35

function frameOf({ settings }: Battle, fighter: Fighter): Frame {
  const { armour, bodyArmour = armour } = fighter.sheet
  // G35: about one wound in four finds a given vital part.
  const vitals = fighter.partDamage ? VITAL_PARTS.map((part) => 4 * partLeft(fighter, part)) : []
  const body = settings.ending === 'firstBlood' ? 1 : Math.max(1, Math.min(fighter.bodyPoints, ...vitals))
  const steps = Math.round(Math.log(body) / Math.log(BODY_STEP))
  return { fullGuard: fullGuard(fighter.sheet), body: Math.round(BODY_STEP ** steps), armour, bodyArmour }
}
