import { Session } from 'node:inspector/promises'

/**
 * Evaluates an expression in each of this process's worker threads, and gives the values. It goes through the
 * inspector, which reaches a worker whatever it was started with, and needs no code of ours in it.
 */
export async function inEachWorker(expression) {
  const inspector = new Session()
  inspector.connect()
  const workers = []
  const awaited = new Map()
  inspector.on('NodeWorker.attachedToWorker', ({ params }) => workers.push(params.sessionId))
  // One that has ended holds nothing.
  inspector.on('NodeWorker.detachedFromWorker', ({ params }) => awaited.get(params.sessionId)?.())
  inspector.on('NodeWorker.receivedMessageFromWorker', ({ params }) => {
    awaited.get(params.sessionId)?.(JSON.parse(params.message))
  })
  await inspector.post('NodeWorker.enable', { waitForDebuggerOnStart: false })

  const params = { expression, awaitPromise: true, returnByValue: true }
  const message = JSON.stringify({ id: 1, method: 'Runtime.evaluate', params })
  const replies = await Promise.all(
    workers.map(
      (sessionId) =>
        new Promise((resolve, reject) => {
          awaited.set(sessionId, resolve)
          inspector.post('NodeWorker.sendMessageToWorker', { sessionId, message }).catch(reject)
        }),
    ),
  )
  inspector.disconnect()
  return replies.filter(Boolean).map(({ error, result }) => {
    const failure = error ?? result.exceptionDetails
    if (failure) throw new Error(`a worker thread could not be read: ${JSON.stringify(failure)}`)
    return result.result.value
  })
}
