import { type Draw, secureDraw } from '@holmgang/dice'
import { readArchive } from '@holmgang/files'
import { ok, type Result } from '@holmgang/rules'
import type { CommitRow, Store, WholeTable } from '../store/store'
import { fromArchive } from './archive'
import type { Situation } from './commands/context'
import { sizeOf } from './journal'
import { hashKey, newCode, newTableId, newWatchPass } from './keys'
import { emptyTable, type StoryCommit, type TableState } from './state'

/** How a table begins. A sample or an import brings the story of its fights, which the state already includes. */
export interface FirstState {
  readonly state: TableState
  readonly story: readonly StoryCommit[]
}

/** A large import is stored this many commits at a time, with other tables' commits in between. */
const PORTION = 200

/** A table under a new id, code and links, with whatever `furnish` puts on it. */
export function founded<Code extends string>(
  key: string,
  name: string,
  draw: Draw,
  furnish: (situation: Situation) => Result<FirstState, Code>,
): Result<WholeTable, Code> {
  const table = emptyTable({ name, code: newCode(), gmKeyHash: hashKey(key), watchPass: newWatchPass() })
  const now = Date.now()
  // Its maker is on the way in, and may be given a seat.
  const first = furnish({ table, draw, now, isAwake: (phone) => phone === table.gmKeyHash })
  return first.ok ? ok(newTable(newTableId(), first.value, now)) : first
}

export interface Upload {
  readonly key: string
  readonly bytes: Uint8Array
}

export type Imported = Result<WholeTable, 'invalid'>

/** The table that an archive holds. The one that it came from is not touched. */
export function imported({ key, bytes }: Upload, draw = secureDraw): Imported {
  const archive = readArchive(bytes)
  if (!archive.ok) return archive
  return founded<never>(key, archive.value.name, draw, (situation) => ok(fromArchive(situation, archive.value)))
}

export function newTable(id: string, { state, story }: FirstState, madeAt: number): WholeTable {
  const rows = story.map(({ fight, events }) => ({ madeAt, story: fight, events: JSON.stringify(events) }))
  return withLog(id, state, rows, madeAt)
}

/** How the commands begin of commits that a table's first state already includes. */
export const FIRST = 'first/'

export function withLog(
  id: string,
  state: TableState,
  rows: readonly Omit<CommitRow, 'seq' | 'command'>[],
  madeAt: number,
): WholeTable {
  const firstState = JSON.stringify(state)
  const commits = rows.map((row, at) => ({ ...row, seq: at + 1, command: `${FIRST}${at}` }))
  const bytes = commits.reduce((sum, row) => sum + sizeOf(row), Buffer.byteLength(firstState))
  return {
    id,
    madeAt,
    codes: [state.code],
    firstState,
    checkpoint: { seq: commits.length, state: firstState, bytes },
    commits,
  }
}

/** False if the id or the code is taken. Nobody knows of the table until this is done, so it need not appear at once. */
export async function storeNew(store: Store, table: WholeTable): Promise<boolean> {
  const { id, commits, checkpoint } = table
  if (commits.length <= PORTION) return store.put(table, 'new')
  if (!(await store.put({ ...table, commits: [], checkpoint: { ...checkpoint, seq: 0 } }, 'new'))) return false
  try {
    const epoch = (await store.heads([id])).get(id)?.epoch ?? ''
    for (let from = 0; from < commits.length; from += PORTION) {
      const storing = commits.slice(from, from + PORTION).map((row) => {
        const last = row.seq === checkpoint.seq ? checkpoint : undefined
        return store.commit({ ...row, table: id, epoch, checkpoint: last, code: undefined })
      })
      if ((await Promise.all(storing)).some((outcome) => outcome !== 'stored'))
        throw new Error('The import was disturbed')
    }
    return true
  } catch (error) {
    await store.remove(id)
    throw error
  }
}
