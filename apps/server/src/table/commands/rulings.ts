import { LIMITS, onSide } from '@holmgang/protocol'
import { bringIn as enter, makeRuling, ok, refuse, systemNamed, validate } from '@holmgang/rules'
import { plays } from '../audience'
import { pausedIn } from '../pauses'
import { type CommandOf, type Decided, GM_ONLY, type InFight, noSuchFighter, STALE } from './context'
import { directed, hasMovedOn, playOn } from './referee'

const CROWDED = { is: 'tooMany', most: LIMITS.fight } as const

export function rule(context: InFight, command: CommandOf<'rule'>): Decided {
  const { table, audience, current } = context
  if (audience.role !== 'gm') {
    const system = systemNamed(current.system)
    const ruling = validate(system.schemas.ruling, command.ruling)
    const maker = ruling.ok && system.makerOf(ruling.value)
    if (!maker || !plays(table, audience, maker)) return GM_ONLY
    if (pausedIn(current)(maker)) return refuse('paused', 'the fight is paused')
  }
  if (hasMovedOn(current, command.seen)) return STALE
  return playOn(context, { move: (referee, { fight }) => makeRuling(referee, fight, command.ruling) })
}

/** Only the GM's view changes, and the fight's clock does not stir. */
export function reserve({ table, current }: InFight, { fighter, reserved }: CommandOf<'reserve'>): Decided {
  if (table.library[fighter]?.system !== current.system) return noSuchFighter(fighter)
  const others = current.reserve.filter((id) => id !== fighter)
  if (reserved && others.length >= LIMITS.fight)
    return refuse('bad-ruling', `a reserve holds ${LIMITS.fight} fighters`, CROWDED)
  return ok(directed(current, { reserve: reserved ? [...others, fighter] : others }))
}

export function bringIn(context: InFight, { fighter }: CommandOf<'bringIn'>): Decided {
  const { table, current } = context
  const entry = table.library[fighter]
  if (entry?.system !== current.system) return noSuchFighter(fighter)
  const cast = [...new Set([...current.cast, fighter])]
  if (cast.length > LIMITS.fight) return refuse('bad-ruling', `a fight has at most ${LIMITS.fight} fighters`, CROWDED)
  // Listed in the reserve too, so that an undo sends the fighter back there.
  const reserved = [...new Set([...current.reserve, fighter])]
  return playOn(context, {
    first: directed(current, { cast, reserve: reserved }),
    move: (referee, now) => enter(referee, now.fight, { id: fighter, sheet: onSide(now.lineup, fighter, entry.sheet) }),
  })
}
