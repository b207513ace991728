import * as z from 'zod/mini'
import { ok, type Result, refuse } from '../../engine/data/result'
import { fighterIdSchema as fighter, nameSchema, typed, wholeNumber } from '../../engine/data/schemas'
import type { FighterId } from '../../engine/side'
import { fighterIn } from '../../melee/melee'
import { countSchema } from '../../melee/schemas'
import { ACTIONS, RANGES } from '../options'
import { acted, actionsOf, type Wish } from '../play/clock'
import { targetsOf } from '../play/contact'
import type { Combat, CombatEvent, Fighter } from './schemas'

const maybe = z.optional

export const rulingSchema = z.discriminatedUnion('type', [
  /** H1: now, or in a coming second. */
  typed('stop', { fighter, second: maybe(countSchema) }),
  typed('unstop', { fighter }),
  /** What a stop would ask, with no stop. It is the GM's way to steer a fighter who is on the autopilot. */
  typed('direct', { fighter, action: maybe(z.enum(ACTIONS)), target: maybe(fighter), weapon: maybe(nameSchema) }),
  /** H1: an action that takes a number of seconds. */
  typed('busy', { fighter, seconds: wholeNumber(...RANGES.seconds), label: maybe(nameSchema) }),
  typed('reschedule', { fighter, second: countSchema }),
])

export type Ruling = z.output<typeof rulingSchema>
type Ruled = Result<CombatEvent[]>

/** H1: any player may stop the clock. */
export function makerOf({ type, fighter: id }: Ruling): FighterId | undefined {
  return type === 'stop' || type === 'unstop' ? id : undefined
}

export function rule(combat: Combat, ruling: Ruling): Ruled {
  const self = fighterIn(combat, ruling.fighter)
  const { id, sheet } = self
  const [soonest, latest] = [combat.second + RANGES.seconds[0], combat.second + RANGES.seconds[1]]
  if (self.status !== 'standing') return refuse('bad-ruling', `${sheet.name} is out of the fight`)

  switch (ruling.type) {
    case 'stop': {
      // A second that passed while the call was on its way means now.
      const second = Math.max(combat.second, ruling.second ?? 0)
      if (second > latest) return refuse('bad-ruling', `a stop can be set no later than second ${latest}`)
      return ok(second === self.stopAt ? [] : [{ type: 'stopCalled', fighter: id, second }])
    }
    case 'unstop':
      return ok(self.stopAt === undefined ? [] : [{ type: 'stopCalledOff', fighter: id }])
    case 'direct':
      return direct(combat, self, ruling)
    case 'busy':
      return ok([busied(combat, self, ruling)])
    case 'reschedule':
      if (self.nextBlow === undefined) return refuse('bad-ruling', `${sheet.name} has nobody to strike at`)
      return ruling.second < soonest || ruling.second > latest
        ? refuse('bad-ruling', `a blow can be moved to a second from ${soonest} to ${latest}`)
        : ok([{ type: 'rescheduled', fighter: id, nextBlow: ruling.second }])
  }
}

function direct(combat: Combat, self: Fighter, { action, target, weapon }: Wish): Ruled {
  const { name, weapons } = self.sheet
  const actions = actionsOf(self)
  if (action && !actions.includes(action)) return refuse('bad-ruling', `${name} can ${actions.join(' or ')}`)
  if (target && !targetsOf(combat, self.id).includes(target)) {
    return refuse('bad-ruling', `${name} cannot strike at ${fighterIn(combat, target).sheet.name}`)
  }
  if (weapon && !weapons.some((one) => one.name === weapon)) return refuse('bad-ruling', `${name} has no "${weapon}"`)
  return ok([acted(self, { action, target, weapon })])
}

/** H1: the count stands still meanwhile, or whatever is shorter than a weapon's speed would cost nothing. */
function busied({ second }: Combat, self: Fighter, { seconds, label }: Ruling & { type: 'busy' }): CombatEvent {
  const later = (time: number | undefined) => (time === undefined ? undefined : time + seconds)
  return {
    type: 'busied',
    fighter: self.id,
    seconds,
    busy: { until: Math.max(second, self.busy?.until ?? 0) + seconds, label },
    nextBlow: later(self.nextBlow),
    countFrom: later(self.countFrom),
  }
}
