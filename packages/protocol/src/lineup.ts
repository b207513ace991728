// What is worked out from a lineup, for the table and for the lab alike.
import type { Entrant, FighterId, Named, RuleSystem } from '@holmgang/rules'
import { LONGEST_NAME, shortened } from '@holmgang/rules/engine'
import { LIMITS } from './limits'
import type { Lineup } from './view'

/** A lineup that speaks only of some fighters, such as those who are still in the library. */
export function withOnly<T extends Omit<Lineup, 'system'>>(lineup: T, isKept: (id: FighterId) => boolean): T {
  const { fighters, reserve, pairs, sides, extras } = lineup
  const kept = <Value>(record: Readonly<Record<FighterId, Value>> | undefined) =>
    record && Object.fromEntries(Object.entries(record).filter(([id]) => isKept(id)))
  return {
    ...lineup,
    fighters: fighters.filter(isKept),
    reserve: reserve?.filter(isKept),
    pairs: pairs?.filter(({ between }) => between.every(isKept)),
    sides: kept(sides),
    extras: kept(extras),
  }
}

/** A fighter as a lineup sends them in. Sides belong to the fight, so the sheet in the library is not touched. */
export function onSide<Sheet extends Named>({ sides }: Pick<Lineup, 'sides'>, id: FighterId, sheet: Sheet): Sheet {
  const side = sides?.[id]
  return side ? { ...sheet, side } : sheet
}

type Library = Readonly<Record<FighterId, Pick<Entrant, 'sheet'>>>

export interface Copy extends Entrant {
  /** The fighter whose sheet it was made from. */
  readonly of: FighterId
}

export interface Fielded {
  /** It names the copies where it named their sheets. Its `extras` are those copies, one of each. */
  readonly lineup: Lineup
  /** Each is on its sheet's own side. */
  readonly copies: readonly Copy[]
  /** All who start the fight, on the sides that they fight on. */
  readonly fighters: readonly Entrant[]
}

/**
 * Makes the copies that a lineup's `extras` ask for, with ids that count on from `lastId`.
 * Pairs that name such a sheet get its copies in turn.
 */
export function fielded(
  lineup: Lineup,
  library: Library,
  { unharmed }: Pick<RuleSystem, 'unharmed'>,
  lastId = Math.max(0, ...Object.keys(library).map((id) => Number(id.slice(1)))),
): Fielded {
  const { extras = {}, pairs, sides } = lineup
  const sent = lineup.fighters.flatMap((id) => (library[id] ? { id, sheet: library[id].sheet } : []))
  const taken = new Set(sent.flatMap(({ id, sheet }) => ((extras[id] ?? 1) > 1 ? [] : sheet.name)))
  const copies: Copy[] = []
  const entrants = sent.flatMap(({ id: of, sheet }): Entrant[] => {
    const count = extras[of]
    if (!count) return [{ id: of, sheet }]
    const made = Array.from({ length: count }, (_, at) => ({
      id: `f${lastId + copies.length + at + 1}`,
      of,
      sheet: { ...unharmed(sheet), name: count > 1 ? takeNumber(sheet.name, taken, 1) : sheet.name },
    }))
    copies.push(...made)
    return made
  })

  const turns = new Map<FighterId, number>()
  function next(id: FighterId): FighterId {
    const [own, turn] = [copies.filter(({ of }) => of === id), turns.get(id) ?? 0]
    turns.set(id, turn + 1)
    return own[turn % own.length]?.id ?? id
  }
  const crossing = Object.entries(sides ?? {}).flatMap(([id, side]) =>
    (extras[id] ? copies.filter(({ of }) => of === id) : [{ id }]).map((one) => [one.id, side] as const),
  )
  const whole: Lineup = {
    ...lineup,
    fighters: entrants.map(({ id }) => id),
    pairs: pairs?.map((pair) => ({ ...pair, between: [next(pair.between[0]), next(pair.between[1])] })),
    sides: sides && Object.fromEntries(crossing),
    extras: copies.length > 0 ? Object.fromEntries(copies.map(({ id }) => [id, 1])) : undefined,
  }
  return { lineup: whole, copies, fighters: entrants.map(({ id, sheet }) => ({ id, sheet: onSide(whole, id, sheet) })) }
}

/** "Goblin" or "Goblin 2" gets the lowest number that makes a name which is not `taken`. That name is then added to them. */
export function takeNumber(name: string, taken: Set<string>, lowest = 2): string {
  const stem = shortened(name.replace(/ \d+$/, ''), LONGEST_NAME - ` ${LIMITS.library}`.length)
  let number = lowest
  while (taken.has(`${stem} ${number}`)) number += 1
  taken.add(`${stem} ${number}`)
  return `${stem} ${number}`
}
