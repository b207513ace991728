import type { Server } from 'node:http'
import type { Socket } from 'node:net'
import type { RequestHandler } from 'express'
import { turnAway } from './http/request'
import type { Connection, Io } from './sockets/io'

/** How long a stop waits for the commands and uploads that are under way. */
const FINISH_MS = 5000
/** How long it then waits for clients to take their last acks. A sleeping phone never does. */
const GOODBYE_MS = 500

/** Closes the server's connections without cutting off work that has begun. Make it before sockets are served. */
export class Shutdown {
  readonly #connections = new Set<Socket>()
  readonly #underWay = new Set<object>()
  #finished: (() => void) | undefined
  #stopping = false

  constructor(
    http: Server,
    private readonly io: Io,
  ) {
    // `closeAllConnections` passes over WebSockets, and a sleeping phone's would hold up a stop for 30 s.
    http.on('connection', (connection) => {
      this.#connections.add(connection)
      connection.once('close', () => this.#connections.delete(connection))
    })
    // A client tries again after a lost connection, which it would not after a refusal.
    io.use((socket, next) => (this.#stopping ? socket.conn.close() : next()))
    io.on('connection', (socket) => this.#watch(socket))
  }

  /** For the routes that a stop waits for. Once it has begun, they take nothing new. */
  readonly gate: RequestHandler = (_, response, next) => {
    if (this.#stopping) return turnAway(response, { code: 'server-fault', message: 'the server is stopping' }, 503)
    this.#underWay.add(response)
    response.once('close', () => this.#end(response))
    next()
  }

  /** The port stays open until the end, since a client that polls needs a new request to fetch its ack. */
  async run(): Promise<void> {
    this.#stopping = true
    const finished = new Promise<void>((resolve) => {
      this.#finished = resolve
    })
    if (this.#underWay.size > 0) await atMost(FINISH_MS, finished)

    // Each of these sends what it has queued first, which `io.close` would throw away.
    const goodbyes = [...this.io.sockets.sockets.values()].map(
      ({ conn }) => new Promise((closed) => conn.once('close', closed).close()),
    )
    await atMost(GOODBYE_MS, Promise.all(goodbyes))

    const closed = this.io.close()
    await atMost(GOODBYE_MS, closed)
    for (const connection of this.#connections) connection.destroy()
    await closed
  }

  #watch(socket: Connection): void {
    const unanswered = new Set<unknown>()
    socket.use((message, next) => {
      if (message[0] !== 'command') return next()
      // With no ack, its sender keeps the command and gives it to the next server.
      if (this.#stopping) return
      const ack = message.at(-1)
      if (typeof ack === 'function') {
        unanswered.add(message)
        this.#underWay.add(unanswered)
        message[message.length - 1] = (answer: unknown) => {
          ack(answer)
          unanswered.delete(message)
          if (unanswered.size === 0) this.#end(unanswered)
        }
      }
      next()
    })
    socket.once('disconnect', () => this.#end(unanswered))
  }

  #end(work: object): void {
    this.#underWay.delete(work)
    if (this.#underWay.size === 0) this.#finished?.()
  }
}

async function atMost(ms: number, work: Promise<unknown>): Promise<void> {
  let timer: NodeJS.Timeout | undefined
  const timeUp = new Promise((resolve) => {
    timer = setTimeout(resolve, ms)
  })
  await Promise.race([work, timeUp]).finally(() => clearTimeout(timer))
}
