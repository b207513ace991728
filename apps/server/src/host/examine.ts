import { withOnly } from '@holmgang/protocol'
import { attempt } from '../errors'
import type { CommitRow, Remains, Survey, WholeTable } from '../store/store'
import { applyAll } from '../table/apply'
import { FIRST, withLog } from '../table/founding'
import type { Events } from '../table/journal'
import { newCode, newWatchPass } from '../table/keys'
import { emptyTable, storedTable, type TableEvent, type TableState } from '../table/state'
import { tellsStory } from '../table/story'
import { Views } from '../table/view/view'

export interface Examined {
  readonly id: string
  /** A sound table as it is stored, or else all that can be saved of it, made sound. Of some there is nothing. */
  readonly table?: WholeTable | undefined
  readonly state?: TableState | undefined
  /** What is lost, for the host to read. A sound table has none. */
  readonly damage?: string | undefined
}

export async function* examine({ tables }: Survey): AsyncGenerator<Examined> {
  for await (const remains of tables) yield examined(remains)
}

function examined(remains: Remains): Examined {
  const { id, madeAt, firstState, checkpoint } = remains
  const commits = remains.commits.filter(({ events }) => Array.isArray(attempt(() => JSON.parse(events))))
  const head = Math.max(remains.head ?? 0, checkpoint?.seq ?? 0, remains.commits.at(-1)?.seq ?? 0)
  const [saved, first] = [stateIn(checkpoint?.state), stateIn(firstState)]
  const firstSeq = commits.findLast(({ command }) => command.startsWith(FIRST))?.seq ?? 0
  const reached =
    (saved && checkpoint && playFrom(saved, checkpoint.seq, commits)) || (first && playFrom(first, firstSeq, commits))
  const state = reached?.state ?? leftOver(remains, commits)
  if (!state) return { id, damage: 'nothing of it can be read' }

  const isPresent = reached?.seq === head
  const lost = head - commits.length
  const codes = [...new Set([...remains.codes, state.code])]
  if (isPresent && lost === 0 && saved && first && checkpoint && firstState) {
    const table = { id, madeAt: madeAt ?? commits[0]?.madeAt ?? Date.now(), codes, firstState, checkpoint, commits }
    const isListed = madeAt !== undefined && codes.length === remains.codes.length
    return {
      id,
      table,
      state,
      damage: isListed ? undefined : 'its entry in the list of tables or codes is lost, and all else is whole',
    }
  }

  const played = commits.filter(({ seq }) => seq <= (reached?.seq ?? 0))
  const table = refounded({ id, codes, madeAt: madeAt ?? Date.now() }, state, played)
  const damage = !reached
    ? 'only the fighters and encounters that were saved since it was made are left, and its GM needs a new link'
    : !isPresent
      ? 'its fight goes back to where its history breaks off, and later fighters, encounters and links are kept'
      : lost > 0
        ? `${lost} of its ${head} stored steps cannot be read, so a replay may be gone; the table stands as it did`
        : 'a copy of its state cannot be read, and is made anew; nothing is lost'
  return { id, table, state, damage }
}

const NOBODY = { isAwake: () => false, awakePhones: () => [], spectators: 0 }

/** A state is sound if its GM could be shown it. */
function ifSound(make: () => TableState): TableState | undefined {
  return attempt(() => {
    const state = make()
    new Views(state, NOBODY).of({ role: 'gm', proof: state.gmKeyHash })
    return state
  })
}

function stateIn(json: string | undefined): TableState | undefined {
  return ifSound(() => storedTable(json ?? ''))
}

const eventsOf = ({ events }: CommitRow): Events => JSON.parse(events)

/** Plays the log for as far as it is unbroken, and gives how far that was. */
function playFrom(start: TableState, from: number, commits: readonly CommitRow[]) {
  let [state, seq] = [start, from]
  for (const row of commits.filter((commit) => commit.seq > from)) {
    const next = row.seq === seq + 1 && attempt(() => applyAll(state, eventsOf(row)))
    if (next) [state, seq] = [next, row.seq]
    else state = withWhatStandsAlone(state, row)
  }
  return ifSound(() => state) && { state, seq }
}

/** With both its states gone, a table is an empty one with whatever its log put on the shelves. */
function leftOver({ codes }: Remains, commits: readonly CommitRow[]): TableState | undefined {
  const empty = emptyTable({
    name: 'Rescued table',
    code: codes[0] ?? newCode(),
    gmKeyHash: '',
    watchPass: newWatchPass(),
  })
  const state = commits.reduce(withWhatStandsAlone, empty)
  return Object.keys(state.library).length > 0 ? state : undefined
}

/** A step of a fight means nothing without those before it. A saved sheet does, and a key that was revoked must stay so. */
function withWhatStandsAlone(state: TableState, row: CommitRow): TableState {
  const standing = (event: TableEvent): TableEvent[] => {
    switch (event.type) {
      case 'fightersSaved':
        return [{ ...event, entries: event.entries.filter(({ id }) => !state.current?.cast.includes(id)) }]
      case 'set': {
        const { system: _, match: __, ...to } = event.to
        return [{ ...event, to }]
      }
      case 'encounterSaved':
        return [{ ...event, encounter: withOnly(event.encounter, (id) => id in state.library) }]
      case 'playerRemoved':
      case 'seatFreed':
        return [event]
      default:
        return []
    }
  }
  return ifSound(() => applyAll(state, eventsOf(row).flatMap(standing))) ?? state
}

/** Like an import, it begins where it stands, with its fights' stories behind it. One with a gap has no replay. */
function refounded(
  listing: Pick<WholeTable, 'id' | 'codes' | 'madeAt'>,
  state: TableState,
  commits: readonly CommitRow[],
): WholeTable {
  const rows = commits.filter(({ story }) => story !== null)
  const steps = new Map<number | null, number>()
  for (const row of rows) {
    const told = eventsOf(row).filter((event) => event.type === 'fightStarted' || tellsStory(event))
    steps.set(row.story, (steps.get(row.story) ?? 0) + told.length)
  }
  const replayable = <Fight extends { passages: number }>(fight: Fight, number: number) =>
    steps.get(number) === fight.passages + 1 ? fight : { ...fight, openedAt: undefined }
  const { earlier, current } = state
  const marked = {
    ...state,
    earlier: earlier?.map((fight) => replayable(fight, fight.number)),
    current: current && replayable(current, current.fight.number),
  }
  return { ...withLog(listing.id, marked, rows, listing.madeAt), codes: listing.codes }
}
