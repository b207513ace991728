import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { StartError } from '../start-error'
import { batching } from './batch'
import { migrate, refuseNewerFormat } from './migrations'
import type { Commit, CommitOutcome, FirstState, Store, StoredCommit } from './store'

interface CommitRow {
  readonly seq: number
  readonly events: string
}

export function openSqlite(dataDir: string): Store {
  const database = openDatabase(dataDir)
  const sql = {
    create: database.prepare(
      `INSERT INTO tables (id, made_at, first_state, checkpoint_seq, checkpoint)
       VALUES (:table, :now, :state, :seq, :state) ON CONFLICT DO NOTHING`,
    ),
    addCode: database.prepare('INSERT INTO codes (code, table_id) VALUES (?, ?)'),
    withCode: database.prepare<[string], string>('SELECT table_id FROM codes WHERE code = ?').pluck(),
    checkpoint: database.prepare<[string], { seq: number; state: string }>(
      'SELECT checkpoint_seq AS seq, checkpoint AS state FROM tables WHERE id = ?',
    ),
    saveCheckpoint: database.prepare('UPDATE tables SET checkpoint_seq = ?, checkpoint = ? WHERE id = ?'),
    append: database.prepare(
      'INSERT INTO commits (table_id, seq, command, made_at, story, events) VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING',
    ),
    after: database.prepare<[string, number], CommitRow>(
      'SELECT seq, events FROM commits WHERE table_id = ? AND seq > ? ORDER BY seq',
    ),
    command: database.prepare('SELECT 1 FROM commits WHERE table_id = ? AND command = ?'),
    story: database.prepare<[string, number, number], CommitRow>(
      'SELECT seq, events FROM commits WHERE table_id = ? AND story = ? ORDER BY seq DESC LIMIT ?',
    ),
  }

  const hasCommand = (table: string, command: string) => sql.command.get(table, command) !== undefined
  const commitsAfter = (table: string, seq: number) => sql.after.all(table, seq).map(readCommit)

  function append([table, { seq, command, story, events, checkpoint, code }]: readonly [
    string,
    Commit,
  ]): CommitOutcome {
    if (code && sql.withCode.get(code)) return 'conflict'
    const { changes } = sql.append.run(table, seq, command, Date.now(), story ?? null, JSON.stringify(events))
    if (changes === 0) return hasCommand(table, command) ? 'duplicate' : 'conflict'
    if (checkpoint) sql.saveCheckpoint.run(seq, JSON.stringify(checkpoint), table)
    if (code) sql.addCode.run(code, table)
    return 'stored'
  }
  const appendAll = database.transaction((commits: readonly (readonly [string, Commit])[]) => commits.map(append))
  const commit = batching(appendAll.immediate)

  const create = database.transaction((table: string, { state, story }: FirstState) => {
    const now = Date.now()
    if (sql.withCode.get(state.code)) return false
    if (sql.create.run({ table, now, seq: story.length, state: JSON.stringify(state) }).changes === 0) return false
    sql.addCode.run(state.code, table)
    for (const [index, played] of story.entries()) {
      sql.append.run(table, index + 1, `import/${index}`, now, state.fightsStarted, JSON.stringify([played]))
    }
    return true
  })

  return {
    create: async (table, first) => create.immediate(table, first),
    tableWithCode: async (code) => sql.withCode.get(code),
    load: async (table) => {
      const row = sql.checkpoint.get(table)
      return (
        row && { checkpoint: { seq: row.seq, state: JSON.parse(row.state) }, commits: commitsAfter(table, row.seq) }
      )
    },
    commit: (table, next) => commit([table, next]),
    commitsAfter: async (table, seq) => commitsAfter(table, seq),
    hasCommand: async (table, command) => hasCommand(table, command),
    story: async (table, fight, limit) => sql.story.all(table, fight, limit).map(readCommit).reverse(),
    close: async () => void database.close(),
  }
}

function readCommit({ seq, events }: CommitRow): StoredCommit {
  return { seq, events: JSON.parse(events) }
}

function openDatabase(dataDir: string): Database.Database {
  const file = join(dataDir, 'holmgang.sqlite')
  let database: Database.Database | undefined
  try {
    // The file holds sealed cards, so it is for the host's account alone.
    mkdirSync(dataDir, { recursive: true, mode: 0o700 })
    database = new Database(file)
    refuseNewerFormat(database)
    database.pragma('journal_mode = WAL')
    // WAL's default of NORMAL can lose an acknowledged commit in a power cut.
    database.pragma('synchronous = FULL')
    migrate(database)
    return database
  } catch (error) {
    database?.close()
    if (error instanceof StartError) throw error
    throw new StartError(`Cannot open ${file}: ${(error as Error).message}. Check DATA_DIR.`)
  }
}
