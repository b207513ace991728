import type { Archive } from '@holmgang/files'
import { type LibraryEntry, type Lineup, onSide } from '@holmgang/protocol'
import type { Encounter, Entrant, FighterId } from '@holmgang/rules'
import type { Styles } from '@holmgang/rules/lab'
import { gmKeyOf } from '../browser/visits'
import type { Stock } from '../contract/screens'
import { request } from '../table/http'
import { useTable } from '../table/store'

/** What the lab is opened on: a lineup, or the fight that is on the table. */
export type Subject = { readonly lineup: Lineup } | 'fight'

/** The subject as it was when the lab opened. The table may play on without disturbing it. */
export interface Specimen {
  readonly stock: Stock
  readonly encounter: Encounter
  readonly reserve: readonly Entrant[]
  /** Those that the table's autopilots have. */
  readonly styles: Styles
  /** A fight that is not over, and those who have yet to come into it. */
  readonly underway?: { readonly state: unknown; readonly reserve: readonly Entrant[] } | undefined
}

/** Nothing, if the fight could not be fetched. */
export async function specimenOf(subject: Subject, stock: Stock, table: string): Promise<Specimen | undefined> {
  const { system } = stock
  const { gm, roster = {} } = useTable.getState().view ?? {}
  // A view has neither a state to play on from, nor the autopilots of enemies who are not yet in a fight. An archive
  // has both, and like a view it has no sealed answer.
  const response = await request(`/tables/${table}/archive`, gmKeyOf(table))
  const { fight, fighters }: Partial<Archive> = (await response?.json()) ?? {}
  const entrants = (lineup: Lineup, ids: readonly FighterId[] = []) =>
    ids
      .flatMap((id): LibraryEntry | [] => gm?.library[id] ?? [])
      .map(({ id, sheet }) => ({ id, sheet: onSide(lineup, id, sheet) }))
  const of = (lineup: Lineup, settings: unknown) => ({
    stock,
    encounter: { settings, fighters: entrants(lineup, lineup.fighters), pairs: lineup.pairs },
    reserve: entrants(lineup, lineup.reserve),
    styles: Object.fromEntries((fighters ?? Object.values(roster)).map(({ id, pilot }) => [id, pilot])),
  })
  if (subject !== 'fight') return of(subject.lineup, system.schemas.settings.parse(subject.lineup.settings ?? {}))

  if (!fight) return undefined
  const { lineup, state } = fight
  const statuses = system.statuses(state)
  const reserve = entrants(
    lineup,
    fight.reserve.filter((id) => !statuses[id]),
  )
  return { ...of(lineup, system.settings(state)), underway: system.outcome(state) ? undefined : { state, reserve } }
}
