import type { FighterId } from '../../engine/side'
import { type Battle, namedWeapon, type Phase } from '../battle/battle'
import type { RulingEvent, Track } from '../battle/events'
import { type Fighter, fullGuard, isOut } from '../battle/fighter'
import { clockOnArrival } from '../battle/time'
import type { Modifier } from '../round/modifiers'
import { pointsOf } from '../sheet/body'
import { LOWEST_BODY_POINTS } from '../sheet/ranges'
import type { Sheet } from '../sheet/sheet'
import { changeFighter, changePairs, editPair, gainGuard, leadHeldAt, withStepsLeft } from './change'

export function applyRuling(battle: Battle, event: RulingEvent): Battle {
  switch (event.type) {
    case 'adjusted': {
      const { fighter: id, track, to } = event
      if (track === 'ground') return withStepsLeft(battle, id, to)
      const changed = changeFighter(battle, id, (fighter) => adjusted(fighter, track, to))
      return track === 'guard' ? awaitingRefill(changed, id) : changed
    }
    case 'revised':
      return changeFighter(battle, event.fighter, (fighter) => revised(fighter, event.sheet))
    case 'placed':
      return editPair(battle, event.pair, (pair) => {
        pair.heldLead = leadHeldAt(pair, event.to)
        pair.distance = event.to
        pair.phase = reopened(pair.phase)
      })
    case 'declared':
      return changeFighter(battle, event.fighter, () => ({
        fate: event.status === 'standing' ? undefined : event.status,
        conceded: undefined,
      }))
    case 'conceded':
      return changeFighter(battle, event.fighter, (fighter) => ({
        fate: isOut(fighter) ? fighter.fate : 'yielded',
        conceded: true,
      }))
    case 'grounded':
      return changeFighter(battle, event.fighter, () => ({ ground: event.ground, stepsSpent: undefined }))
    case 'disarmed':
      return disarmed(battle, event)
    case 'modified':
      return modified(battle, event.fighter, event.modifier)
    case 'unmodified':
      return changeFighter(battle, event.fighter, ({ modifiers }) => ({
        modifiers: modifiers?.toSpliced(event.index, 1),
      }))
    case 'rallied': {
      const modifier = { name: 'leadership', value: event.points, on: 'combatExperience', lasts: 'round' } as const
      const spent = awaitingRefill(gainGuard(battle, event.fighter, -event.points), event.fighter)
      return modified(spent, event.ally, modifier)
    }
    case 'settled':
      return { ...battle, settings: { ...battle.settings, ...event.settings } }
  }
}

function adjusted({ sheet, partDamage }: Fighter, track: Exclude<Track, 'ground'>, to: number): Partial<Fighter> {
  if (track === 'guard' || track === 'bodyPoints') return { [track]: to }
  return { partDamage: { ...partDamage, [track]: pointsOf(track, sheet.bodyPoints) - to } }
}

/** What had been lost from each bar is still lost. */
function revised({ sheet: old, guard, bodyPoints }: Fighter, sheet: Sheet): Partial<Fighter> {
  return {
    sheet,
    guard: Math.max(0, guard + fullGuard(sheet) - fullGuard(old)),
    bodyPoints: Math.max(LOWEST_BODY_POINTS, bodyPoints + sheet.bodyPoints - old.bodyPoints),
  }
}

/** G24: Guard that is lost outside any pair also comes back after a round with no opponent. */
function awaitingRefill(battle: Battle, id: FighterId): Battle {
  return changeFighter(battle, id, ({ lastFought = clockOnArrival(battle) }) => ({ lastFought }))
}

function disarmed(
  battle: Battle,
  { fighter: id, weapon, dropped }: Extract<RulingEvent, { type: 'disarmed' }>,
): Battle {
  const after = changeFighter(battle, id, ({ dropped: earlier = [] }) => ({
    dropped: dropped ? [...earlier, weapon] : earlier.filter((name) => name !== weapon),
  }))
  return changePairs(
    after,
    (pair) => pair.between.includes(id) && namedWeapon(after, pair, id) !== namedWeapon(battle, pair, id),
    ({ phase }) => ({ phase: reopened(phase) }),
  )
}

/** At a new distance, or with another weapon, the lead must be found again, unless the blows have fallen already. */
function reopened(phase: Phase): Phase {
  return 'lead' in phase ? { at: 'lead' } : phase
}

function modified(battle: Battle, id: FighterId, modifier: Modifier): Battle {
  return changeFighter(battle, id, ({ modifiers = [] }) => ({ modifiers: [...modifiers, modifier] }))
}
