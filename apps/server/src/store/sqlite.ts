import { randomUUID } from 'node:crypto'
import { setImmediate } from 'node:timers/promises'
import type Database from 'better-sqlite3'
import { batching } from './batch'
import { SQL } from './sql'
import { cannotOpen, checkDisk, fileIn, isOutOfSpace, preparing, releaseReserve } from './sqlite-file'
import { survey, wholeReader } from './sqlite-reader'
import { openDatabase } from './sqlite-schema'
import type { Checkpoint, Commit, CommitOutcome, CommitRow, Head, HostStore, Listing, WholeTable } from './store'

/** A long table's commits are deleted this many at a time, which takes little room and holds nobody up. */
const PORTION = 1000

export function openSqlite(dataDir: string): HostStore {
  const database = openDatabase(fileIn(dataDir))
  try {
    return storeOn(database)
  } catch (error) {
    database.close()
    throw cannotOpen(database.name, error)
  }
}

function storeOn(database: Database.Database): HostStore {
  const prepare = preparing(database)
  const sql = {
    table: prepare<{ epoch: string; madeAt: number }>(SQL.table),
    addTable: prepare(SQL.addTable),
    removals: SQL.removals.map((statement) => prepare(statement)),
    removeOldest: prepare(
      `DELETE FROM commits WHERE rowid IN (SELECT commits.rowid FROM commits JOIN states USING (table_id)
       WHERE table_id = ? AND commits.seq < states.seq - ${PORTION} ORDER BY commits.seq LIMIT ${PORTION})`,
    ),
    size: prepare<number>(
      'SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size',
    ).pluck(),
    list: prepare<Listing>(SQL.list),
    heads: prepare<Head & { id: string }>(`${SQL.headsOf} IN (SELECT value FROM json_each(?))`),
    addStates: prepare(SQL.addStates),
    checkpoint: prepare<Checkpoint>(SQL.checkpoint),
    saveCheckpoint: prepare(SQL.saveCheckpoint),
    addCode: prepare(SQL.addCode),
    withCode: prepare<string>(SQL.withCode).pluck(),
    append: prepare(
      `INSERT INTO commits (seq, command, made_at, story, events, table_id)
       SELECT ?, ?, ?, ?, ?, id FROM tables WHERE id = ? AND epoch = ? ON CONFLICT DO NOTHING`,
    ),
    after: prepare<CommitRow>(SQL.after),
    command: prepare(SQL.command),
    story: prepare<CommitRow>(SQL.story),
    storyAfter: prepare<CommitRow>(SQL.storyAfter),
  }

  const hasCommand = (table: string, command: string) => sql.command.get(table, command) !== undefined
  const append = (table: string, epoch: string, { seq, command, madeAt, story, events }: CommitRow) =>
    sql.append.run(seq, command, madeAt, story, events, table, epoch).changes > 0

  function commitOne(commit: Commit): CommitOutcome {
    const { table, epoch, checkpoint, code } = commit
    if (code && sql.withCode.get(code)) return 'conflict'
    if (!append(table, epoch, commit)) return hasCommand(table, commit.command) ? 'duplicate' : 'conflict'
    if (checkpoint) sql.saveCheckpoint.run(checkpoint.seq, checkpoint.bytes, checkpoint.state, table)
    if (code) sql.addCode.run(code, table)
    return 'stored'
  }

  const removeRows = database.transaction((table: string) => sql.removals.map((removal) => removal.run(table)))

  /** The write-ahead log is emptied too, and the file cut to its length. */
  function giveBack(): void {
    database.exec('PRAGMA incremental_vacuum')
    database.pragma('wal_checkpoint(TRUNCATE)')
  }

  /** Does a thing again with the room that was set aside, if there is none other. */
  function evenIfFull<T>(write: () => T): T {
    try {
      return write()
    } catch (error) {
      if (!isOutOfSpace(error) || !releaseReserve(database.name)) throw error
      database.pragma('wal_checkpoint(TRUNCATE)')
      return write()
    }
  }

  /** The oldest history goes first, so that a table whose deletion was cut off still opens, and can be deleted again. */
  async function remove(table: string): Promise<void> {
    while (evenIfFull(() => sql.removeOldest.run(table).changes) > 0) {
      evenIfFull(giveBack)
      await setImmediate()
    }
    evenIfFull(() => removeRows.immediate(table))
    evenIfFull(giveBack)
  }

  const put = database.transaction((table: WholeTable, how: 'new' | 'replacing') => {
    const { id, madeAt, codes, firstState, checkpoint, commits } = table
    if (codes.some((code) => (sql.withCode.get(code) ?? id) !== id)) return false
    if (how === 'replacing') removeRows(id)
    const epoch = randomUUID()
    if (sql.addTable.run(id, epoch, madeAt).changes === 0) return false
    sql.addStates.run(id, checkpoint.seq, checkpoint.bytes, checkpoint.state, firstState)
    for (const code of codes) sql.addCode.run(code, id)
    for (const commit of commits) append(id, epoch, commit)
    return true
  })

  // Reads of several statements are transactions, since the command line may write while a server runs.
  const after = database.transaction((table: string, seq: number) => {
    const epoch = sql.table.get(table)?.epoch
    return epoch === undefined ? undefined : { epoch, commits: sql.after.all(table, seq) }
  })
  const load = database.transaction((table: string) => {
    const checkpoint = sql.checkpoint.get(table)
    const tail = checkpoint && after(table, checkpoint.seq)
    return tail && { ...tail, checkpoint }
  })
  const whole = wholeReader(database)

  return {
    place: database.name,
    put: async (table, how) => put.immediate(table, how),
    whole: async (table) => whole(table),
    survey: async (ids) => survey(database, ids),
    remove,
    list: async () => sql.list.all(),
    tableWithCode: async (code) => sql.withCode.get(code),
    load: async (table) => load(table),
    after: async (table, seq) => after(table, seq),
    heads: async (tables) => new Map(sql.heads.all(JSON.stringify(tables)).map(({ id, ...head }) => [id, head])),
    commit: batching(database.transaction((commits: readonly Commit[]) => commits.map(commitOne)).immediate),
    hasCommand: async (table, command) => hasCommand(table, command),
    story: async (table, fight, before, limit) => sql.story.all(table, fight, before, limit).reverse(),
    storyAfter: async (...asked) => sql.storyAfter.all(...asked),
    size: async () => sql.size.get() ?? 0,
    checkDisk: async () => checkDisk(database.name),
    close: async () => void database.close(),
  }
}
