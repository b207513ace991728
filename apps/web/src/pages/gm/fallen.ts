import type { GmView, Lineup } from '@holmgang/protocol'
import type { FighterId, Named, RuleSystem } from '@holmgang/rules'

/** A library may hold thousands, and a sheet is the same object until it changes. */
const known = new WeakMap<Named, boolean>()

/** Dead, or too hurt to fight. The rules are asked, by way of the fight that they would refuse to start. */
export function hasFallen(system: RuleSystem, sheet: Named): boolean {
  if (!known.has(sheet)) {
    const alone = system.start({ settings: system.schemas.settings.parse({}), fighters: [{ id: 'f1', sheet }] })
    known.set(sheet, !alone.ok && alone.refusal.reason?.is === 'fallen')
  }
  return !!known.get(sheet)
}

/**
 * A prepared encounter as it can be fought today. An enemy who has fallen comes as a fresh copy,
 * and any other who has is `absent`.
 */
export function asOfToday(saved: Lineup, library: GmView['library'], system: RuleSystem) {
  const sheetOf = (id: FighterId) => library[id]?.sheet
  const isDown = (id: FighterId) => {
    const sheet = sheetOf(id)
    return !!sheet && !saved.extras?.[id] && hasFallen(system, sheet)
  }
  const raised = saved.fighters.filter((id) => isDown(id) && sheetOf(id)?.side === 'enemies')
  const absent = [...saved.fighters, ...(saved.reserve ?? [])].filter((id) => isDown(id) && !raised.includes(id))
  const comes = (id: FighterId) => !!sheetOf(id) && !absent.includes(id)
  const pairs = saved.pairs?.filter(({ between }) => between.every(comes))
  const lineup: Lineup = {
    ...saved,
    fighters: saved.fighters.filter(comes),
    reserve: saved.reserve?.filter(comes),
    pairs: pairs?.length === 0 && saved.pairs?.length !== 0 ? undefined : pairs,
    extras: withFresh(saved, raised).extras,
  }
  return { lineup, absent }
}

/** Each of these comes as one fresh copy, unless there are to be copies already. */
export function withFresh(lineup: Lineup, ids: readonly FighterId[]): Lineup {
  return { ...lineup, extras: { ...Object.fromEntries(ids.map((id) => [id, 1])), ...lineup.extras } }
}
