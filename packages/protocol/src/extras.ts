// A lineup's extras become fighters here, for the table and for the lab alike.
import type { Entrant, FighterId, Named, RuleSystem } from '@holmgang/rules'
import { LONGEST_NAME, shortened } from '@holmgang/rules/engine'
import { LIMITS } from './limits'
import { type LibraryEntry, type Lineup, onSide } from './view'

type Library = Readonly<Record<FighterId, Pick<LibraryEntry, 'sheet'>>>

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
      sheet: count > 1 ? numbered(unharmed(sheet), taken) : unharmed(sheet),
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

/** It takes the first number that nobody in the fight has. */
function numbered(sheet: Named, taken: Set<string>): Named {
  const stem = shortened(sheet.name.replace(/ \d+$/, ''), LONGEST_NAME - ` ${LIMITS.fight}`.length)
  let number = 1
  while (taken.has(`${stem} ${number}`)) number += 1
  taken.add(`${stem} ${number}`)
  return { ...sheet, name: `${stem} ${number}` }
}
