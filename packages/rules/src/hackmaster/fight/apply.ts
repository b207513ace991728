import { fighterIn, withFighter } from '../../melee/melee'
import { wounded } from '../sheet/wounds'
import type { Combat, CombatEvent, EventOf } from './schemas'

export function apply(combat: Combat, event: CombatEvent): Combat {
  switch (event.type) {
    case 'started':
      return withFighter(combat, event.roll.fighter, { startsAt: event.second })
    case 'engaged': {
      const { startsAt = 0 } = fighterIn(combat, event.by)
      return withFighter(combat, event.by, { target: event.on, nextBlow: event.nextBlow, startsAt })
    }
    case 'parted': {
      const count = event.afresh && { countFrom: undefined }
      return withFighter(combat, event.fighter, { target: undefined, nextBlow: undefined, ...count })
    }
    case 'attacked': {
      const { by, on, second, attack, nextBlow, together } = event
      const blow = { by, on, with: event.with, next: 'defence', attack } as const
      return withFighter<Combat>({ ...combat, second, blow, together }, by, { nextBlow, countFrom: second })
    }
    case 'defended': {
      const { by, on, result: hit } = event
      const { blow } = combat
      return { ...combat, blow: blow && hit !== 'miss' ? { by, on, with: blow.with, next: 'damage', hit } : undefined }
    }
    case 'damaged': {
      const sheet = wounded(fighterIn(combat, event.on).sheet, event.points)
      return withFighter<Combat>({ ...combat, blow: undefined }, event.on, { sheet })
    }
    case 'dropped':
      if (!event.fighter) return { ...combat, blow: undefined }
      return { ...combat, together: combat.together.filter((id) => id !== event.fighter) }
    case 'stopCalled':
      return withFighter(combat, event.fighter, { stopAt: event.second })
    case 'stopCalledOff':
      return withFighter(combat, event.fighter, { stopAt: undefined })
    case 'stopped':
      return { ...combat, second: event.second }
    case 'acted':
      return afterAction(combat, event)
    case 'busied': {
      const { fighter, busy, nextBlow, countFrom } = event
      return withFighter(combat, fighter, { busy, nextBlow, countFrom })
    }
    case 'rescheduled':
      return withFighter(combat, event.fighter, { nextBlow: event.nextBlow, busy: undefined, startsAt: 0 })
  }
}

function afterAction(combat: Combat, { fighter, action, target, weapon, recount }: EventOf<'acted'>): Combat {
  const { stopAt = 0 } = fighterIn(combat, fighter)
  return withFighter(combat, fighter, {
    brokenOff: action === 'break-off' || action === 'stay-out',
    ...(target && { target }),
    ...(weapon && { weapon }),
    ...(recount && { nextBlow: undefined }),
    ...(stopAt <= combat.second && { stopAt: undefined }),
  })
}
