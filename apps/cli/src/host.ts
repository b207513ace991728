import { existsSync } from 'node:fs'
import {
  backUp,
  backupsIn,
  type Config,
  check,
  type Findings,
  HOW_TO_RECOVER,
  type HostStore,
  isSound,
  mend,
  openStore,
  readConfig,
  reading,
  rebuildIfDamaged,
  renewGmKey,
  restore,
  StartError,
  tableNamed,
} from '@holmgang/server'
import { complain, Failure } from './failure'

const counted = (tables: number) => (tables === 1 ? '1 table' : `${tables} tables`)

/** These work on the store that the settings name, whether or not a server is running on it. */
async function asHost(work: (config: Config) => Promise<void>, { mayBeNew = false } = {}): Promise<void> {
  try {
    const config = readConfig(process.env)
    // A mistyped folder would otherwise give an empty backup, and no warning.
    if (!mayBeNew && !config.databaseUrl && !existsSync(config.dataDir)) {
      throw new Failure(`there is no ${config.dataDir}; set DATA_DIR or DATABASE_URL as for the server`)
    }
    await work(config)
  } catch (error) {
    if (error instanceof Failure) throw error
    const { message } = error as Error
    throw new Failure(error instanceof StartError ? message : `the database failed: ${message}. ${HOW_TO_RECOVER}`)
  }
}

/** A file that is too damaged to be written to is rebuilt first. */
async function writing(config: Config, work: (store: HostStore) => Promise<void>): Promise<void> {
  const kept = await rebuildIfDamaged(config)
  if (kept)
    console.error(
      `holmgang: the database was damaged, and is rebuilt from all that could be read. The old file is ${kept}.`,
    )
  const store = await openStore(config)
  await work(store).finally(store.close)
}

function damageLines(place: string, { fault, damaged }: Findings): string[] {
  return [
    ...(fault ? [`${place} is damaged: ${fault}.`] : []),
    ...damaged.map(({ id, name, damage }) => `Table ${id}${name ? ` (${name})` : ''} is damaged: ${damage}.`),
  ]
}

export function backupCommand(file: string): Promise<void> {
  return asHost((config) =>
    reading(config, async (reader) => {
      const saved = await backUp(reader, file)
      console.log(`Wrote ${counted(saved.tables)} to ${file}.`)
      if (isSound(saved)) return
      for (const line of damageLines(reader.place, saved)) complain(line)
      const earlier = saved.kept ? ` The earlier backup is kept as ${saved.kept}.` : ''
      complain(`All that could be read is saved.${earlier} ${HOW_TO_RECOVER}`)
    }),
  )
}

export function restoreCommand(file: string, { table }: { table?: string }): Promise<void> {
  const work = async (store: HostStore) => {
    const restored = await restore(store, file, table)
    console.log(`Restored ${counted(restored.tables)} to ${store.place}.`)
    if (restored.replaced) console.log(`What they replaced is in ${restored.replaced}.`)
    for (const line of damageLines(file, restored)) complain(line)
    for (const id of restored.left)
      complain(`Table ${id} is left as it was, since it is sound and its copy may not be.`)
    if (!isSound(restored)) complain('An earlier backup may have what is lost.')
  }
  return asHost((config) => writing(config, work), { mayBeNew: true })
}

export function checkCommand({ repair }: { repair?: boolean }): Promise<void> {
  return asHost(async (config) => {
    const { place, ...found } = await reading(config, async (reader) => ({
      place: reader.place,
      ...(await check(reader)),
    }))
    for (const line of damageLines(place, found)) console.log(line)
    console.log(`${found.tables.length - found.damaged.length} of ${counted(found.tables.length)} sound in ${place}`)
    if (isSound(found)) return
    if (repair) {
      await writing(config, (store) => mend(store, new Set(found.damaged.map(({ id }) => id))))
      return console.log('Repaired, with all that could be read.')
    }
    complain(
      `To recover, ${found.fault ? 'stop the server, and ' : ''}run "holmgang check --repair", which keeps all that can be read. ` +
        `"holmgang restore FILE --table ID" takes a table back to a backup. The server's own are in ${backupsIn(config.dataDir)}.`,
    )
  })
}

export function tablesCommand(options: { json?: boolean; gmLink?: string; delete?: string }): Promise<void> {
  const { json, gmLink, delete: unwanted } = options
  return asHost(async (config) => {
    if (gmLink !== undefined) {
      const home = config.publicOrigin ?? `http://localhost:${config.port}`
      const store = await openStore(config)
      try {
        const id = await tableNamed(store, gmLink)
        return console.log(`${home}${config.basePath}gm/${id}#${await renewGmKey(store, id)}`)
      } finally {
        await store.close()
      }
    }
    if (unwanted !== undefined) {
      return writing(config, async (store) => {
        const id = await tableNamed(store, unwanted)
        await store.remove(id)
        console.log(`Deleted table ${id}.`)
      })
    }
    await reading(config, async (reader) => {
      const found = await check(reader)
      if (!isSound(found)) console.error(`holmgang: ${reader.place} is damaged. ${HOW_TO_RECOVER}`)
      if (json) return console.log(JSON.stringify(found.tables))
      for (const { id, code = '?????', name = '(cannot be read)', changedAt, bytes = 0, damage } of found.tables) {
        const size = `${Math.ceil(bytes / 1000)} kB`.padStart(9)
        console.log(
          [id, code, changedAt.slice(0, 16).replace('T', ' '), size, name, ...(damage ? ['(damaged)'] : [])].join('  '),
        )
      }
      console.log(`${counted(found.tables.length)} in ${reader.place}`)
    })
  })
}
