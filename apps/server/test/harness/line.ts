import { once } from 'node:events'
import { connect, createServer } from 'node:net'

/**
 * One client's network: a WebSocket relay on loopback that follows the server across restarts.
 * A test's fault strikes the connections that are open at the time. Later ones are sound, unless the line is down.
 */
export async function openLine(server) {
  const connections = new Set()
  let isDown = false

  const relay = createServer({ noDelay: true }, (near) => {
    if (isDown || !server.origin) return near.destroy()
    const { hostname, port } = new URL(server.origin)
    const far = connect({ host: hostname, port: Number(port), noDelay: true })
    const connection = { near, far }
    connections.add(connection)
    // A client that is reconnecting may fall back to polling, whose loss the server sees only at its next ping.
    near.once('data', (request) => /upgrade: websocket/i.test(request) || near.destroy())
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.pipe(to)
      from.on('error', () => to.destroy())
      from.on('close', () => to.destroySoon())
    }
    far.on('close', () => near.destroyed && connections.delete(connection))
    near.on('close', () => far.destroyed && connections.delete(connection))
  })
  await once(relay.listen(0, '127.0.0.1'), 'listening')

  const line = {
    url: `http://127.0.0.1:${relay.address().port}/`,

    /** Both ends notice, and what was on its way is lost. */
    drop() {
      for (const { near, far } of connections) for (const end of [near, far]) end.destroy()
    },
    /** Stays dropped until `up`. */
    down() {
      isDown = true
      line.drop()
    },
    /** Holds back what the server sends. */
    delayReplies() {
      for (const { far } of connections) far.pause()
    },
    /** Nothing passes either way, yet the connection looks open, as on a phone that has slept. */
    stall() {
      for (const { near, far } of connections) for (const end of [near, far]) end.pause()
    },
    /** Ends every fault, and delivers what was held back. */
    up() {
      isDown = false
      for (const { near, far } of connections) for (const end of [near, far]) end.resume()
    },
    close() {
      line.down()
      relay.close()
    },
  }
  return line
}
