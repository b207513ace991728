import type { Archive } from '@holmgang/files'
import { fielded, type GmView, type Lineup, onSide } from '@holmgang/protocol'
import type { Encounter, Entrant, FighterId } from '@holmgang/rules'
import type { Styles } from '@holmgang/rules/lab'
import { gmKeyOf } from '../browser/visits'
import type { Stock } from '../contract/stock'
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
  const library = gm?.library ?? {}
  const pilots = fighters ?? Object.values(roster)
  if (subject !== 'fight') return lineupSpecimen(stock, subject.lineup, library, pilots)

  if (!fight) return undefined
  const { state } = fight
  // The copies of a fight that has begun are in the library, and have their own autopilots.
  const lineup = { ...fight.lineup, extras: undefined, settings: system.settings(state) }
  const statuses = system.statuses(state)
  const reserve = entrants(
    lineup,
    library,
    fight.reserve.filter((id) => !statuses[id]),
  )
  const underway = system.outcome(state) ? undefined : { state, reserve }
  return { ...lineupSpecimen(stock, lineup, library, pilots), underway }
}

/** Extras are dealt out as the table would, each with the autopilot of the sheet that it is made from. */
export function lineupSpecimen(
  stock: Stock,
  lineup: Lineup,
  library: GmView['library'],
  pilots: readonly { readonly id: FighterId; readonly pilot?: string | undefined }[],
): Specimen {
  const { system } = stock
  const {
    fighters,
    copies,
    lineup: { pairs },
  } = fielded(lineup, library, system)
  const styles = Object.fromEntries(pilots.map(({ id, pilot }) => [id, pilot]))
  return {
    stock,
    encounter: { settings: system.schemas.settings.parse(lineup.settings ?? {}), fighters, pairs },
    reserve: entrants(lineup, library, lineup.reserve),
    styles: { ...styles, ...Object.fromEntries(copies.map(({ id, of }) => [id, styles[of]])) },
  }
}

function entrants(lineup: Lineup, library: GmView['library'], ids: readonly FighterId[] = []): Entrant[] {
  return ids.flatMap((id) => library[id] ?? []).map(({ id, sheet }) => ({ id, sheet: onSide(lineup, id, sheet) }))
}
