import { isDeepStrictEqual } from 'node:util'
import { type LibraryEntry, policyOf } from '@holmgang/protocol'
import { ok, refuse, systemNamed } from '@holmgang/rules'
import { hasSay, plays } from '../audience'
import { type CurrentFight, type TableEvent, type TableState, without } from '../state'
import { type CommandOf, type Decided, GM_ONLY, type InFight, NOT_OVER } from './context'
import { begin, resume } from './fights'
import { beginMatch, checkedPick, computer, MAKER, RIVAL } from './match'
import { directed } from './referee'

/** The same fight from the start. The GM's changes to settings and sheets are kept, and the last fight's wounds are not. */
export function rematch(context: InFight, command: CommandOf<'rematch'>): Decided {
  const { table, audience, current } = context
  const { rematch: consent } = policyOf(table)
  if (!hasSay(table, audience, consent)) return GM_ONLY
  const { system, lineup, fight } = current
  const rules = systemNamed(system)
  if (!rules.outcome(fight.state) && !(command.now && consent !== 'all')) return NOT_OVER

  if (table.match) return withPicks(context, table.match, command)
  if (command.pick || command.opponent) return refuse('invalid', 'duellists are picked only in a match')
  if (current.position) return resume(context, lineup, current.position)
  const entries = revisedIn(table, current)
  const saved: TableEvent[] = entries.length > 0 ? [{ type: 'fightersSaved', entries }] : []
  return begin(context, { ...lineup, settings: rules.settings(fight.state) }, saved)
}

/** Those whose sheets were edited in the fight, with the wounds that they brought to it. */
function revisedIn({ library }: TableState, { system, fight }: CurrentFight): LibraryEntry[] {
  const { statuses, sheetOf, unharmed } = systemNamed(system)
  return Object.keys(statuses(fight.state))
    .flatMap((id) => library[id] ?? [])
    .flatMap((entry) => {
      const before = unharmed(entry.sheet)
      const after = { ...unharmed(sheetOf(fight.state, entry.id)), side: before.side }
      const wounds = without({ ...entry.sheet }, ...Object.keys(before))
      return isDeepStrictEqual(before, after) ? [] : [{ ...entry, sheet: { ...after, ...wounds } }]
    })
}

/** Where it takes everyone's word, a pick is kept sealed until the last has asked, so that none can answer another's. */
function withPicks(
  context: InFight,
  { picks }: NonNullable<TableState['match']>,
  command: CommandOf<'rematch'>,
): Decided {
  const { table, audience, current } = context
  const own = plays(table, audience, RIVAL) && audience.role === 'player' ? RIVAL : MAKER
  const pick = checkedPick(table, command.pick ?? picks[own])
  if (!pick.ok) return pick

  if (policyOf(table).solo) {
    const opponent = computer(table, command.opponent ?? {})
    if (!opponent.ok) return opponent
    const [theirs, piloted] = opponent.value
    return beginMatch(context, { ...picks, [own]: pick.value, [RIVAL]: theirs }, [piloted])
  }
  if (command.opponent) return refuse('invalid', 'your opponent makes their own pick')
  const asked = { ...current.rematch, [own]: pick.value }
  const isAgreed = Object.keys(table.seats).every((fighter) => fighter in asked)
  return isAgreed ? beginMatch(context, { ...picks, ...asked }) : ok(directed(current, { rematch: asked }))
}
