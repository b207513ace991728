import { fork } from 'node:child_process'
import type { Saved } from '../host/backup'
import type { Where } from '../host/open'
import type { Imported } from '../table/founding'

export interface Jobs {
  /** The archive comes on standard input. */
  import: { asked: { key: string }; result: Imported }
  backUp: { asked: { where: Where; file: string }; result: Saved }
}

/** The job's process ended with no answer, as it does when it runs out of memory. */
export class JobDied extends Error {}

/** P21: a job has a process of its own. A thread that ran out of memory could take the server with it. */
export function runJob<Name extends keyof Jobs>(
  entry: URL,
  name: Name,
  asked: Jobs[Name]['asked'],
  input?: Uint8Array,
): Promise<Jobs[Name]['result']> {
  const child = fork(entry, { serialization: 'advanced', stdio: ['pipe', 'ignore', 'ignore', 'ipc'] })
  // Its death is told below.
  child.stdin?.on('error', () => {}).end(input)
  child.send({ name, asked })
  return new Promise((resolve, reject) => {
    child.on('error', reject)
    child.once('exit', (status, signal) => reject(new JobDied(`The process for a job ended with ${signal ?? status}`)))
    child.once('message', (answer: { result: Jobs[Name]['result'] } | { error: string }) => {
      child.disconnect()
      if ('error' in answer) reject(new Error(answer.error))
      else resolve(answer.result)
    })
  })
}
