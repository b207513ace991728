// The entry of a process that does one long job for a server, and ends.
import { buffer } from 'node:stream/consumers'
import { backUp } from '../host/backup'
import { reading } from '../host/open'
import { imported } from '../table/founding'
import type { Jobs } from './run'

const JOBS: { [Name in keyof Jobs]: (asked: Jobs[Name]['asked']) => Promise<Jobs[Name]['result']> } = {
  import: async ({ key }) => imported({ key, bytes: await buffer(process.stdin) }),
  backUp: ({ where, file }) => reading(where, (reader) => backUp(reader, file)),
}

// Whether the server has its answer or has died, there is nobody left to work for.
process.once('disconnect', () => process.exit())
process.once('message', async ({ name, asked }: { name: keyof Jobs; asked: never }) => {
  const answer = await JOBS[name](asked).then(
    (result) => ({ result }),
    (error: Error) => ({ error: error.message }),
  )
  process.send?.(answer)
})
