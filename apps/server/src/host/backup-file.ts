import { createReadStream, createWriteStream } from 'node:fs'
import { rm } from 'node:fs/promises'
import { pipeline } from 'node:stream/promises'
import { createGunzip, createGzip } from 'node:zlib'
import * as z from 'zod/mini'
import { attempt, StartError } from '../errors'
import { refuseNewerFormat } from '../store/format'
import type { CommitRow, Remains, WholeTable } from '../store/store'

const FORMAT = 'holmgang-backup'
/** A backup holds a database's rows as they are, so its version is that database's format. */
const VERSION = 2

const tableSchema = z.strictObject({
  id: z.string(),
  madeAt: z.int(),
  codes: z.array(z.string()),
  firstState: z.string(),
  checkpoint: z.strictObject({ seq: z.int(), state: z.string(), bytes: z.int() }),
  /** How many lines of commits follow. */
  commits: z.int(),
})
const commitSchema = z.strictObject({
  seq: z.int(),
  command: z.string(),
  madeAt: z.int(),
  story: z.nullable(z.int()),
  events: z.string(),
})

/** JSON allows these two in a text, but many readers of lines take them for the end of one. */
const lineOf = (value: object) =>
  `${JSON.stringify(value).replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029')}\n`

/** Gzipped lines of JSON: a header, and then each table followed by its commits. A file that fails is removed. */
export async function writeBackup(file: string, tables: AsyncIterable<WholeTable>, version = VERSION): Promise<void> {
  async function* lines() {
    yield lineOf({ format: FORMAT, version })
    for await (const { commits, ...table } of tables) {
      for (const line of [{ ...table, commits: commits.length }, ...commits]) yield lineOf(line)
    }
  }
  try {
    // It holds sealed cards and the spectators' links, so it is for the host's account alone.
    await pipeline(lines, createGzip(), createWriteStream(file, { mode: 0o600, flush: true }))
  } catch (error) {
    await rm(file, { force: true })
    throw error
  }
}

/**
 * One table at a time, with what can be read of each. `onFault` is told what is wrong with the file as a whole.
 * Gzip's checksum is at the end, so only a reader who gets there knows that the file is whole.
 */
export async function* readBackup(file: string, onFault: (fault: string) => void): AsyncGenerator<Remains> {
  const lines = linesOf(file, onFault)
  await readHeader(file, lines)
  let table: (Remains & { commits: CommitRow[]; head: number }) | undefined
  for await (const line of lines) {
    const value: { id?: unknown } | undefined = attempt(() => JSON.parse(line))
    const opening = value?.id !== undefined && tableSchema.safeParse(value).data
    if (opening) {
      if (table) yield table
      table = { ...opening, commits: [], head: opening.commits }
      continue
    }
    const commit = commitSchema.safeParse(value).data
    // After a table's line that cannot be read, its commits must not pass for those of the table before it.
    const isNext = commit && table && table.commits.length < table.head && commit.seq > (table.commits.at(-1)?.seq ?? 0)
    if (isNext) table?.commits.push(commit)
    else onFault('a line of it cannot be read')
  }
  if (table) yield table
}

export async function isBackup(file: string): Promise<boolean> {
  const lines = linesOf(file, () => {})
  return readHeader(file, lines)
    .then(
      () => true,
      () => false,
    )
    .finally(() => lines.return(undefined))
}

async function readHeader(file: string, lines: AsyncGenerator<string>): Promise<void> {
  const { value: line, done } = await lines.next()
  if (done) throw new StartError(`${file} is damaged, and nothing of it can be read. Try an earlier backup.`)
  const header: { format?: unknown; version?: unknown } | undefined = attempt(() => JSON.parse(line))
  if (header?.format !== FORMAT || typeof header.version !== 'number') throw notABackup(file)
  refuseNewerFormat(file, header.version, VERSION)
}

/** Node's own reader of lines also ends one at U+2028, which backups from earlier releases hold as it is. */
async function* linesOf(file: string, onFault: (fault: string) => void): AsyncGenerator<string> {
  const [source, unpacked] = [createReadStream(file), createGunzip()]
  source.on('error', (error) => unpacked.destroy(error)).pipe(unpacked)
  let begun = ''
  try {
    for await (const text of unpacked.setEncoding('utf8')) {
      const [first, ...others] = (text as string).split('\n')
      const lines = [begun + first, ...others]
      begun = lines.pop() as string
      yield* lines
    }
    if (begun) yield begun
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException
    if (!code.startsWith('Z_')) throw new StartError(`Cannot read ${file}: ${message}.`)
    // zlib has the one code Z_DATA_ERROR both for what is not gzip and for gzip that is damaged.
    if (message === 'incorrect header check') throw notABackup(file)
    onFault(code === 'Z_BUF_ERROR' ? 'it ends too soon' : message)
  } finally {
    source.destroy()
  }
}

function notABackup(file: string): StartError {
  return new StartError(
    `${file} is not a backup that "holmgang backup" wrote. A table's archive is imported on the home page.`,
  )
}
