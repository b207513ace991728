// Preloaded into every contender's server, so that all are read in the same way and none has to be changed.
import { writeFileSync } from 'node:fs'
import { Session } from 'node:inspector/promises'
import { isMainThread } from 'node:worker_threads'
import { sum } from './numbers.js'
import { inEachWorker } from './workers.js'

let inspector

/** Each worker thread is sent this function's source, so it can use nothing but globals. */
async function collected() {
  // Buffers and weakly held objects are let go in the turn after a collection, and so take more than one.
  for (let pass = 0; pass < 3; pass++) {
    globalThis.gc()
    await new Promise((resolve) => setImmediate(resolve))
  }
  return process.memoryUsage()
}

const ANSWERS = {
  /** Of the whole process, with all its threads. */
  cpu: () => process.cpuUsage(),

  /** Resident memory is the whole process's, but each thread knows only its own heap and external memory. */
  async memory() {
    const workers = await inEachWorker(`(${collected})()`)
    const main = await collected()
    const threads = [main, ...workers]
    const total = (name) => sum(threads.map((usage) => usage[name]))
    return { rss: main.rss, heapUsed: total('heapUsed'), external: total('external'), threads: threads.length }
  },

  async startProfile() {
    inspector = new Session()
    inspector.connect()
    await inspector.post('Profiler.enable')
    await inspector.post('Profiler.start')
  },

  async saveProfile(path) {
    const { profile } = await inspector.post('Profiler.stop')
    writeFileSync(path, JSON.stringify(profile))
    inspector.disconnect()
  },
}

if (isMainThread && process.send) {
  // Colyseus takes a channel for a sign of a process manager, and would report its metrics on it.
  const send = process.send.bind(process)
  process.send = undefined
  process.on('message', async ({ question, detail }) => send({ answer: await ANSWERS[question](detail) }))
  process.on('disconnect', () => process.exit(1))
}
