// What is done once a fight has been ended: healing, and handing gear over.
import { diff, type Errand, LIMITS, type RefusalCode } from '@holmgang/protocol'
import { type FighterId, type Gear, type Named, ok, type Result, refuse, systemNamed } from '@holmgang/rules'
import { isKnownAfter, sheetAfter } from '../aftermath'
import { mayActFor } from '../audience'
import type { Aftermath, TableEvent } from '../state'
import { type CommandOf, type Context, type Decided, GM_ONLY, NOT_YOURS, noSuchFighter } from './context'

export type Afterwards = Context & { readonly aftermath: Aftermath }

export function heal(context: Afterwards, { fighter, remedy, target = fighter }: CommandOf<'heal'>): Decided {
  const { remedies } = systemNamed(context.aftermath.system)
  const user = giver(context, fighter)
  if (!user.ok) return user
  const patient = receiver(context, target)
  if (!patient.ok) return patient
  if (!remedies) return refuse('invalid', `remedy: ${context.aftermath.system} has none`)

  const used = remedies.use(remedy, user.value, target === fighter ? undefined : patient.value, context.draw)
  if (!used.ok) return used
  const { works, healed } = used.value
  const sheets = { [fighter]: used.value.user, ...(used.value.target && { [target]: used.value.target }) }
  return done(context, { type: 'treated', from: fighter, to: target, remedy, works, healed }, sheets)
}

/** The armoury keeps what it gives. */
export function handOver(context: Afterwards, { from, to, kind, name }: CommandOf<'handOver'>): Decided {
  const { table, audience, aftermath } = context
  if (!from && audience.role !== 'gm') return GM_ONLY
  const owner = from ? giver(context, from) : undefined
  if (owner && !owner.ok) return owner
  const taker = receiver(context, to)
  if (!taker.ok) return taker
  const { gear } = systemNamed(aftermath.system)
  if (!gear) return refuse('invalid', `name: ${aftermath.system} has no gear to hand over`)

  const isIt = (item: Gear) => item.kind === kind && item.name === name
  const stocked = (table.gear ?? []).flatMap(({ system, item }) => (system === aftermath.system ? item : []))
  const item = (owner ? gear.carriedBy(owner.value) : stocked).find(isIt)
  if (!item) return refuse('invalid', `name: ${owner?.value.name ?? 'the armoury'} has no ${kind} "${name}"`)
  // It would take its namesake's place, and one of the two would be lost.
  if (owner && gear.carriedBy(taker.value).some(isIt))
    return refuse('invalid', `to: ${taker.value.name} has a ${kind} "${name}" already`)
  const given = gear.given(taker.value, item)
  if (!given.ok) return given
  const sheets = { [to]: given.value, ...(from && owner && { [from]: gear.taken(owner.value, item) }) }
  return done(context, { type: 'handed', from, to, item: { kind, name } }, sheets)
}

/** Ending one that is over already does no harm, so a second tap is not refused. */
export function endAftermath({ table }: Context, { fight }: CommandOf<'endAftermath'>): Decided {
  return ok(table.aftermath?.fight === fight ? [{ type: 'aftermathEnded' }] : [])
}

function giver({ table, audience }: Afterwards, fighter: FighterId): Result<Named, RefusalCode> {
  const sheet = sheetAfter(table, fighter)
  if (!sheet) return noSuchFighter(fighter)
  return mayActFor(table, audience, fighter) ? ok(sheet) : NOT_YOURS
}

/** What came of it, be it only a refusal, would tell of a veiled fighter's numbers. */
function receiver({ table, audience }: Afterwards, fighter: FighterId): Result<Named, RefusalCode> {
  const sheet = sheetAfter(table, fighter)
  if (!sheet) return noSuchFighter(fighter)
  return isKnownAfter(table, audience, fighter) ? ok(sheet) : GM_ONLY
}

function done({ table, aftermath }: Afterwards, errand: Errand, sheets: Readonly<Record<FighterId, Named>>): Decided {
  const fates = { ...aftermath.fates }
  const entries = Object.entries(sheets).flatMap(([id, sheet]) => {
    const [fate, entry] = [fates[id], table.library[id]]
    if (fate?.extra) fates[id] = { ...fate, extra: { ...fate.extra, sheet } }
    return entry ? { ...entry, sheet } : []
  })
  const errands = [...aftermath.errands, errand].slice(-LIMITS.errandsKept)
  const changed: TableEvent = {
    type: 'aftermathChanged',
    patch: diff(aftermath, { ...aftermath, fates, errands }) ?? {},
  }
  return ok([{ type: 'fightersSaved', entries }, changed])
}
