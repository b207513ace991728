import { LIMITS, onSide } from '@holmgang/protocol'
import { bringIn as enter, makeRuling, ok, refuse, systemNamed, validate } from '@holmgang/rules'
import { plays } from '../audience'
import { pausedIn } from '../pauses'
import { type CommandOf, type Context, type Decided, GM_ONLY, noSuchFighter, STALE } from './context'
import { currentFight, directed, hasMovedOn, playOn } from './referee'

const CROWDED = { is: 'tooMany', most: LIMITS.fight } as const

export function rule(context: Context, command: CommandOf<'rule'>): Decided {
  const { table, audience } = context
  const current = currentFight(table, command.fight)
  if (!current.ok) return current
  if (audience.role !== 'gm') {
    const system = systemNamed(current.value.system)
    const ruling = validate(system.schemas.ruling, command.ruling)
    const maker = ruling.ok && system.makerOf(ruling.value)
    if (!maker || !plays(table, audience, maker)) return GM_ONLY
    if (pausedIn(current.value)(maker)) return refuse('paused', 'the fight is paused')
  }
  if (hasMovedOn(current.value, command.seen)) return STALE
  return playOn(context, { move: (referee, { fight }) => makeRuling(referee, fight, command.ruling) })
}

/** Only the GM's view changes, and the fight's clock does not stir. */
export function reserve({ table }: Context, { fight, fighter, reserved }: CommandOf<'reserve'>): Decided {
  const current = currentFight(table, fight)
  if (!current.ok) return current
  if (table.library[fighter]?.system !== current.value.system) return noSuchFighter(fighter)
  const others = current.value.reserve.filter((id) => id !== fighter)
  if (reserved && others.length >= LIMITS.fight)
    return refuse('bad-ruling', `a reserve holds ${LIMITS.fight} fighters`, CROWDED)
  return ok(directed(current.value, { reserve: reserved ? [...others, fighter] : others }))
}

export function bringIn(context: Context, { fight, fighter }: CommandOf<'bringIn'>): Decided {
  const current = currentFight(context.table, fight)
  if (!current.ok) return current
  const entry = context.table.library[fighter]
  if (entry?.system !== current.value.system) return noSuchFighter(fighter)
  const cast = [...new Set([...current.value.cast, fighter])]
  if (cast.length > LIMITS.fight) return refuse('bad-ruling', `a fight has at most ${LIMITS.fight} fighters`, CROWDED)
  // Listed in the reserve too, so that an undo sends the fighter back there.
  const reserved = [...new Set([...current.value.reserve, fighter])]
  return playOn(context, {
    first: directed(current.value, { cast, reserve: reserved }),
    move: (referee, now) => enter(referee, now.fight, { id: fighter, sheet: onSide(now.lineup, fighter, entry.sheet) }),
  })
}
