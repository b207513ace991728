import type { Draw } from '@holmgang/dice'
import type { MadeTable, RefusalCode } from '@holmgang/protocol'
import { type Result, refuse } from '@holmgang/rules'
import type { Rates } from '../http/rates'
import { type Imported, imported, type Upload } from '../table/founding'
import type { Tables } from '../table/tables'
import { JobDied, runJob } from './run'

export type Importer = (upload: Upload, address: string) => Promise<Result<MadeTable, RefusalCode>>

/** Reading this much takes less time than starting a process does. */
const SMALL_BYTES = 200_000

const TOO_HEAVY = refuse('invalid', 'this archive takes more memory to read than the server has')

interface ImportServices {
  readonly jobs: URL | undefined
  readonly tables: Tables
  readonly rates: Rates
  readonly draw: Draw
}

/** P21: a large archive takes seconds to check and much memory to hold, so it is read apart, and one at a time. */
export function makeImporter({ jobs, tables, rates, draw }: ImportServices): Importer {
  const spent = refuse(
    'too-many-tables',
    `the limit is ${rates.importedMegabytes.most} MB of imports an hour from one address`,
  )

  async function bringIn(read: () => Promise<Imported>, { bytes }: Upload, address: string): ReturnType<Importer> {
    for (;;) {
      if (await rates.importedMegabytes.isSpent(address)) return spent
      const table = await read()
      // One that is refused has had its time all the same.
      const cost = Math.max(bytes.length, table.ok ? table.value.checkpoint.bytes : 0)
      await rates.importedMegabytes.spend(address, Math.ceil(cost / 1e6))
      if (!table.ok) return table
      const made = await tables.add(table.value)
      if (made) return made
    }
  }

  let queue: Promise<unknown> = Promise.resolve()
  return (upload, address) => {
    if (!jobs || upload.bytes.length <= SMALL_BYTES) return bringIn(async () => imported(upload, draw), upload, address)
    const read = () =>
      runJob(jobs, 'import', { key: upload.key }, upload.bytes).catch((error) =>
        error instanceof JobDied ? TOO_HEAVY : Promise.reject(error),
      )
    const done = queue.then(() => bringIn(read, upload, address))
    queue = done.catch(() => undefined)
    return done
  }
}
