import { mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { backUp, isSound, type Saved } from '../host/backup'
import { backupsIn, reading } from '../host/open'
import type { Services } from '../services'
import { HOW_TO_RECOVER } from '../store/format'
import type { Store } from '../store/store'
import { runJob } from './run'

const HOUR_MS = 3_600_000
const DAY_MS = 24 * HOUR_MS

interface ChoreServices extends Pick<Services, 'config' | 'tables' | 'log'> {
  readonly jobs: URL | undefined
  readonly store: Store
}

/** They are looked at when the server starts, since a laptop's may not run for long, and then every hour. Gives the way to stop. */
export function startChores(services: ChoreServices): () => void {
  const { config, tables, log } = services
  let [isBusy, isStopped] = [false, false]
  const unlessStopped = (what: string) => (error: unknown) => isStopped || log.error({ err: error }, what)

  async function doChores(): Promise<void> {
    if (isBusy) return
    isBusy = true
    if (config.dailyBackups > 0) await backUpToday(services).catch(unlessStopped('the daily backup failed'))
    if (config.expireDays) {
      await tables
        .expire(Date.now() - config.expireDays * DAY_MS)
        .catch(unlessStopped('old tables could not be deleted'))
    }
    isBusy = false
  }

  doChores()
  const timer = setInterval(doChores, HOUR_MS)
  return () => {
    isStopped = true
    clearInterval(timer)
  }
}

/** Backups of a damaged database are counted apart, so that they never push out the last sound ones. */
async function backUpToday({ config, jobs, store, log }: ChoreServices): Promise<void> {
  const { dataDir, databaseUrl, dailyBackups } = config
  // Nor must an empty one, after the database has been lost.
  const listed = await store.list().catch(() => undefined)
  if (listed?.length === 0) return
  const folder = backupsIn(dataDir)
  mkdirSync(folder, { recursive: true, mode: 0o700 })
  const named = (pattern: RegExp) =>
    readdirSync(folder)
      .filter((name) => pattern.test(name))
      .sort()
      .map((name) => join(folder, name))
  const today = `daily-${new Date().toISOString().slice(0, 10)}`
  if (named(new RegExp(`^${today}(-damaged)?\\.backup$`)).length > 0) return
  for (const draft of named(/\.(draft|part)$/)) if (statSync(draft).mtimeMs < Date.now() - HOUR_MS) rmSync(draft)

  const draft = join(folder, `${today}.${process.pid}.draft`)
  const saved: Saved = await (jobs
    ? runJob(jobs, 'backUp', { where: { dataDir, databaseUrl }, file: draft })
    : reading(config, (reader) => backUp(reader, draft)))
  const file = join(folder, `${today}${isSound(saved) ? '' : '-damaged'}.backup`)
  renameSync(draft, file)
  for (const kind of [/^daily-[\d-]+\.backup$/, /^daily-.*-damaged\.backup$/]) {
    const older = named(kind).filter((other) => other !== file)
    for (const old of older.slice(0, Math.max(0, named(kind).length - dailyBackups))) rmSync(old)
  }
  if (saved.fault) log.error(`the database is damaged. ${HOW_TO_RECOVER}`)
  for (const { id } of saved.damaged) log.error({ table: id }, `a table is damaged. ${HOW_TO_RECOVER}`)
  log.info({ tables: saved.tables, file }, 'backup saved')
}
