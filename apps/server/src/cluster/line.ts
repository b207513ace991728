import pg from 'pg'
import { connectionTo, openPool } from '../store/pool'

/**
 * What socket.io's adapter takes for a pool. It listens on a connection that it never gives back once that has broken,
 * and whose errors it does not handle, so that one is kept out of the real pool.
 */
export function openLine(url: string) {
  // One connection keeps a server's news in order, and out of its commits' way.
  const speaking = openPool(url, 1)
  const connection = connectionTo(url)
  let listening: pg.Client | undefined
  let isClosed = false
  let hasHeard = false

  const stopListening = () => listening?.removeAllListeners('end').end()

  async function listen(config: pg.ClientConfig) {
    // The adapter tries again for ever, so after the close it is given no answer.
    if (isClosed) return new Promise(() => {})
    // It may ask again without giving up the last one: after a LISTEN that failed, or twice for one break.
    stopListening()
    const client = new pg.Client(config).on('error', () => {}).once('notification', () => (hasHeard = true))
    listening = client
    await client.connect()
    return Object.assign(client, { release() {} })
  }

  return {
    // The adapter's type asks for a whole pool, and it has no option for a listener of our own. It calls only these two.
    pool: { connect: () => connection(listen), query: speaking.query } as unknown as pg.Pool,
    hasHeard: () => hasHeard,
    async close() {
      isClosed = true
      await Promise.all([stopListening(), speaking.close()])
    },
  }
}
