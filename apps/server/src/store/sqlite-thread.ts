import { once } from 'node:events'
import { parentPort, Worker } from 'node:worker_threads'
import { StartError } from '../errors'
import { batching } from './batch'
import type { Store } from './store'

type Method = Exclude<keyof Store, 'place'>
type Call = readonly [method: Method, ...values: unknown[]]
type Outcome = { readonly value: unknown } | { readonly error: Error }

const METHODS = [
  'put',
  'whole',
  'remove',
  'list',
  'tableWithCode',
  'load',
  'after',
  'heads',
  'commit',
  'hasCommand',
  'story',
  'storyAfter',
  'size',
  'checkDisk',
  'close',
] as const satisfies Method[]

/** SQLite's calls block, so a server has them made on a thread of its own. A slow disk then holds up only what waits for it. */
export async function storeOnThread(entry: URL, dataDir: string): Promise<Store> {
  const worker = new Worker(entry, { workerData: dataDir })
  const [opened] = (await once(worker, 'message')) as [{ place: string } | { failure: string }]
  if ('failure' in opened) throw new StartError(opened.failure)

  const waiting = new Map<number, (outcomes: Outcome[]) => void>()
  let sent = 0
  worker.on('message', ([id, outcomes]: [number, Outcome[]]) => {
    waiting.get(id)?.(outcomes)
    waiting.delete(id)
  })
  const send = (calls: readonly Call[]) =>
    new Promise<Outcome[]>((resolve) => {
      waiting.set(++sent, resolve)
      worker.postMessage([sent, calls])
    })
  // A message costs about as much as a small commit, so those that come during one sync go together in the next.
  const sendCommit = batching(send)

  async function call(...asked: Call): Promise<unknown> {
    const outcome = asked[0] === 'commit' ? await sendCommit(asked) : ((await send([asked]))[0] as Outcome)
    if ('error' in outcome) throw outcome.error
    return outcome.value
  }
  const methods = Object.fromEntries(
    METHODS.map((method) => [method, (...values: unknown[]) => call(method, ...values)]),
  )
  return {
    ...(methods as Omit<Store, 'place'>),
    place: opened.place,
    close: () => call('close').then(() => void worker.terminate()),
  }
}

/** The thread's side. */
export function serveStore(open: () => Store): void {
  let store: Store
  try {
    store = open()
  } catch (error) {
    parentPort?.postMessage({ failure: (error as Error).message })
    return
  }
  parentPort?.postMessage({ place: store.place })
  const carryOut = ([method, ...values]: Call): Promise<Outcome> =>
    (store[method] as (...given: unknown[]) => Promise<unknown>)(...values).then(
      (value) => ({ value }),
      // The driver's own errors do not survive the crossing.
      ({ code, message }) => ({ error: new Error(`${code}: ${message}`) }),
    )
  parentPort?.on('message', async ([id, calls]: [number, Call[]]) =>
    parentPort?.postMessage([id, await Promise.all(calls.map(carryOut))]),
  )
}
