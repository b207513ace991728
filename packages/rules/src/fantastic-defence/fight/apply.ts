import type { FighterId } from '../../engine/side'
import { fighterIn, withFighter } from '../../melee/melee'
import { hitPointsLeft, withHitPoints } from '../sheet/numbers'
import type { Blow, Combat, CombatEvent, EventOf } from './schemas'

export function apply(combat: Combat, event: CombatEvent): Combat {
  const moved = { ...combat, moves: combat.moves + 1 }
  switch (event.type) {
    case 'ranked':
      return withFighter(moved, event.roll.fighter, { rank: event.rank })
    case 'reordered':
    case 'outpaced':
      return withFighter(combat, event.fighter, { rank: event.rank })
    case 'roundBegan':
      return { ...combat, round: event.round }
    case 'turnBegan': {
      const { fighter, round, attacks, strains } = event
      const { turns, target } = fighterIn(combat, fighter)
      const begun = { turns: turns + 1, lastRound: round, target: event.target ?? target }
      return withFighter({ ...combat, turn: { fighter, attacks, strains } }, fighter, begun)
    }
    case 'turnEnded':
      return { ...combat, turn: undefined }
    case 'strained':
      return hurt(combat, event.fighter, 1)
    case 'tended':
      return stabilise(combat, event.fighter)
    case 'bled': {
      const passed = withFighter(combat, event.fighter, { lastRound: event.round })
      return event.stable ? stabilise(passed, event.fighter) : hurt(passed, event.fighter, 1)
    }
    case 'swung':
      return swing(moved, event)
    case 'attacked':
    case 'defended':
    case 'threatened':
      return { ...combat, blow: blowAfter(combat, event) }
    case 'confirmed': {
      const opening = event.result === 'fantastic' ? { defender: event.on, attacker: event.by } : undefined
      return { ...combat, blow: blowAfter(combat, event), opening }
    }
    case 'damaged':
      return hurt({ ...combat, blow: undefined }, event.on, event.points)
    case 'dropped':
      return { ...combat, [event.what]: undefined }
    case 'benefitTaken': {
      const { by: defender, on: attacker, benefit } = event
      const isRolled = benefit === 'initiative' || benefit === 'intimidate' || benefit === 'diplomacy'
      return { ...combat, opening: isRolled ? { defender, attacker, benefit } : undefined }
    }
    case 'contested':
      return { ...moved, opening: event.result === 'tied' ? combat.opening : undefined }
    case 'afflicted':
    case 'recovered':
      return withCondition(combat, event)
  }
}

function hurt(combat: Combat, id: FighterId, points: number): Combat {
  const { sheet } = fighterIn(combat, id)
  return withFighter(combat, id, { sheet: withHitPoints(sheet, hitPointsLeft(sheet) - points), stableAt: undefined })
}

function stabilise(combat: Combat, id: FighterId): Combat {
  return withFighter(combat, id, { stableAt: hitPointsLeft(fighterIn(combat, id).sheet) })
}

function swing(combat: Combat, { by, on, with: attack, counter }: EventOf<'swung'>): Combat {
  const { turn } = combat
  const swung: Combat = { ...combat, blow: { by, on, with: attack, next: 'attack' } }
  if (counter || !turn) return swung
  return withFighter({ ...swung, turn: { ...turn, attacks: turn.attacks.slice(1) } }, by, { target: on })
}

/** What is left of the blow after one of its rolls, if anything. */
function blowAfter(
  { blow }: Combat,
  event: EventOf<'attacked' | 'defended' | 'confirmed' | 'threatened'>,
): Blow | undefined {
  if (!blow) return undefined
  const same = { by: blow.by, on: blow.on, with: blow.with }
  switch (event.type) {
    case 'attacked':
      return event.fumbled ? undefined : { ...same, next: 'defence', attack: event.attack }
    case 'defended': {
      const { attack, defence, result } = event
      if (result === 'miss') return undefined
      if (result === 'hit') return { ...same, next: 'damage', kind: 'full' }
      return { ...same, next: result === 'twenty' ? 'confirm' : 'critical', attack, defence }
    }
    case 'confirmed':
      return event.result === 'half' ? { ...same, next: 'damage', kind: 'half' } : undefined
    case 'threatened':
      return { ...same, next: 'damage', kind: event.critical ? 'critical' : 'full' }
  }
}

function withCondition(combat: Combat, event: EventOf<'afflicted' | 'recovered'>): Combat {
  const { fighter, condition } = event
  const ended = [condition, ...(condition === 'exposed' ? ['opened'] : [])]
  const others = Object.entries(fighterIn(combat, fighter).conditions).filter(([name]) => !ended.includes(name))
  const begun = event.type === 'afflicted' ? [[condition, event.until]] : []
  return withFighter(combat, fighter, { conditions: Object.fromEntries([...others, ...begun]) })
}
