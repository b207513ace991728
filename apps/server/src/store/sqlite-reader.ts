import { existsSync, mkdtempSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type Database from 'better-sqlite3'
import { refuseNewerFormat } from './format'
import { SQL } from './sql'
import { isDamage, openFile, preparing } from './sqlite-file'
import { Pages, type Value } from './sqlite-pages'
import { formatOf, MIGRATIONS } from './sqlite-schema'
import type { Checkpoint, CommitRow, Reader, Remains, Survey } from './store'

export function openSqliteReader(file: string): Reader {
  const nothing = (fault?: string) => ({
    place: file,
    survey: async () => ({ fault, tables: [] }),
    close: async () => {},
  })
  if (!existsSync(file)) return nothing()
  if (statSync(file).size === 0) return nothing('it has 0 bytes')

  const [database, format] = openFile(file, (opened) => {
    const found = unlessDamaged(() => formatOf(opened))
    refuseNewerFormat(file, found ?? 0, MIGRATIONS.length)
    return found
  })
  return {
    place: file,
    oldFormat: format && format < MIGRATIONS.length ? format : undefined,
    survey: async (ids) => (format === 0 ? { tables: [] } : survey(database, ids)),
    close: async () => void database.close(),
  }
}

export function survey(database: Database.Database, ids?: ReadonlySet<string>): Survey {
  const isWanted = (id: string) => ids?.has(id) ?? true
  if (unlessDamaged(() => database.pragma('integrity_check(1)', { simple: true })) !== 'ok') {
    return { fault: 'some of its pages cannot be read', tables: salvaged(database, isWanted) }
  }
  const whole = wholeReader(database)
  const all = preparing(database)<string>(SQL.ids).pluck().all()
  function* tables() {
    for (const table of all.filter(isWanted)) yield* [whole(table) ?? []].flat()
  }
  return { tables: tables() }
}

export function wholeReader(database: Database.Database): (id: string) => Remains | undefined {
  const prepare = preparing(database)
  const table = prepare<{ madeAt: number }>(SQL.table)
  const checkpoints = prepare<Checkpoint>(SQL.checkpoint)
  const first = prepare<string>(SQL.firstState).pluck()
  const codes = prepare<string>(SQL.codes).pluck()
  const commits = prepare<CommitRow>(SQL.after)
  return database.transaction((id: string) => {
    const [row, checkpoint] = [table.get(id), checkpoints.get(id)]
    if (!row && !checkpoint) return undefined
    return {
      id,
      madeAt: row?.madeAt,
      codes: codes.all(id),
      firstState: first.get(id),
      checkpoint,
      commits: commits.all(id, 0),
    }
  })
}

function unlessDamaged<T>(read: () => T): T | undefined {
  try {
    return read()
  } catch (error) {
    if (isDamage(error)) return undefined
    throw error
  }
}

/** The pages are read from a copy, which has what is still in the write-ahead log and holds still under a running server. */
async function* salvaged(database: Database.Database, isWanted: (id: string) => boolean): AsyncGenerator<Remains> {
  const folder = mkdtempSync(join(tmpdir(), 'holmgang-'))
  let pages: Pages | undefined
  try {
    const copy = join(folder, 'copy')
    const isCopied = await database.backup(copy, { progress: () => 2 ** 31 - 1 }).catch((error) => {
      if (!isDamage(error)) throw error
    })
    pages = new Pages(isCopied ? copy : database.name)
    for (const [id, found] of placesIn(pages)) if (isWanted(id)) yield remainsOf(id, found, pages)
  } finally {
    pages?.close()
    rmSync(folder, { recursive: true, force: true })
  }
}

/** A page does not say whose it is, so a row is known by the types of its columns: text, or a number that may be null. */
const ROWS = { ttn: 'tables', tnntt: 'states', tt: 'codes', tntnnt: 'commits' } as const
/** An entry in the index of commits: the table, the commit's number and its row. */
const COMMIT_IN_INDEX = 'tnn'

type Places = Record<(typeof ROWS)[keyof typeof ROWS], number[]> & { head: number }

function placesIn(pages: Pages): Map<string, Places> {
  const tables = new Map<string, Places>()
  function of(id: Value | undefined): Places {
    const places = tables.get(`${id}`) ?? { tables: [], states: [], codes: [], commits: [], head: 0 }
    tables.set(`${id}`, places)
    return places
  }
  for (const { at, isInIndex, values } of pages.cells()) {
    const shape = values.map((value) => (typeof value === 'string' ? 't' : 'n')).join('')
    const kind = isInIndex ? undefined : ROWS[shape as keyof typeof ROWS]
    if (kind) of(values[kind === 'codes' ? 1 : 0])[kind].push(at)
    if (isInIndex && shape === COMMIT_IN_INDEX) of(values[0]).head = Math.max(of(values[0]).head, Number(values[1]))
  }
  return tables
}

function remainsOf(id: string, places: Places, pages: Pages): Remains {
  const rows = <Row>(kind: Exclude<keyof Places, 'head'>) => places[kind].map((at) => pages.rowAt(at) as Row)
  const [table] = rows<[string, string, number]>('tables')
  // Where the list of free pages is lost, older copies of a row turn up beside it.
  const [state] = rows<[string, number, number, string, string]>('states').sort((one, other) => other[1] - one[1])
  const commits = new Map<number, CommitRow>()
  for (const [, seq, command, madeAt, story, events] of rows<[string, number, string, number, number | null, string]>(
    'commits',
  )) {
    commits.set(seq, { seq, command, madeAt, story, events })
  }
  return {
    id,
    madeAt: table?.[2],
    codes: [...new Set(rows<[string]>('codes').map(([code]) => code))].sort(),
    firstState: state?.[4],
    checkpoint: state && { seq: state[1], bytes: state[2], state: state[3] },
    commits: [...commits.values()].sort((one, other) => one.seq - other.seq),
    head: places.head,
  }
}
