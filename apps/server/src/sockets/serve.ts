import { type Ack, LIMITS } from '@holmgang/protocol'
import { envelopeSchema } from '@holmgang/protocol/schemas'
import { refuse, validate } from '@holmgang/rules'
import { FAULT } from '../errors'
import { TOO_FAST } from '../http/rates'
import type { Services } from '../services'
import type { Feed } from '../table/feeds'
import { type Admitted, admit } from './admit'
import { bound, TOO_LONG } from './bounds'
import { type Connection, type Io, roomOf, WORDS } from './io'

const CROWDED = refuse(
  'too-many-connections',
  `the limit is ${LIMITS.connectionsPerAddress} connections from one address`,
)

export function serveSockets(io: Io, services: Services): void {
  const admitted = new WeakMap<Connection, Admitted>()
  const isSurplus = bound(io, services.config)

  io.use(async (socket, next) => {
    const admission = isSurplus(socket)
      ? CROWDED
      : await admit(services, socket).catch((error) => {
          // A shutdown closes connections before the store, and so cuts short those that were on their way in.
          if (socket.conn.readyState === 'open') services.log.error({ err: error }, 'a table could not be opened')
          return FAULT
        })
    if (!admission.ok) return next(Object.assign(new Error(admission.refusal.message), { data: admission.refusal }))
    // socket.io drops a connection that closed meanwhile without a word, so nothing later would let the table go.
    if (socket.conn.readyState !== 'open') return admission.value.release()
    admitted.set(socket, admission.value)
    next()
  })

  io.on('connection', (socket) => {
    const guest = new Guest(socket, admitted.get(socket) as Admitted, services)
    admitted.delete(socket)
    guest.serve()
  })
}

/** One connection to a table, from the moment that it is let in. */
class Guest {
  #feed: Feed | undefined
  /** P21: a snapshot can be large, so the one that is being made answers all who ask meanwhile. */
  #syncing: Promise<void> | undefined

  constructor(
    private readonly socket: Connection,
    private readonly admitted: Admitted,
    private readonly services: Services,
  ) {}

  serve(): void {
    const { socket } = this
    socket.on('disconnect', () => this.#leave())
    socket.on('command', (...parts) => this.#answer('command', parts, this.#command))
    socket.on('sync', (...parts) => this.#answer('sync', parts, this.#sync))
    socket.on('addresses', (...parts) => this.#answer('addresses', parts, this.#addresses, []))
    this.#join().catch((error) => this.#hangUp(error))
  }

  async #join(): Promise<void> {
    this.#feed = this.admitted.table.join(this.admitted.audience)
    await this.#sendSnapshot(this.#feed)
  }

  #leave(): void {
    this.admitted.release()
    try {
      if (this.#feed) this.admitted.table.leave(this.#feed)
    } catch (error) {
      this.#hangUp(error)
    }
  }

  /** socket.io catches nothing that a listener throws, and one table's trouble must not end the process. */
  #hangUp(error: unknown): void {
    this.services.log.error({ err: error, table: this.admitted.table.id }, 'a table could not be shown')
    this.socket.disconnect(true)
  }

  #sendSnapshot(feed: Feed): Promise<void> {
    const { socket } = this
    const { shorthand, deltas } = socket.handshake.auth
    return this.admitted.table.snapshot(feed, (snapshot) => {
      if (!socket.connected) return
      if (snapshot.ok) {
        socket.join(roomOf(feed.id, { shorthand: shorthand === true, deltas: deltas === true }))
        socket.emit('snapshot', shorthand === true ? { ...snapshot.value, words: WORDS } : snapshot.value)
      } else {
        socket.emit('dismissed', snapshot.refusal)
        socket.disconnect(true)
      }
    })
  }

  /** Whatever goes wrong, the sender gets an ack. */
  async #answer(name: string, parts: unknown[], reply: (message: unknown) => unknown, otherwise?: unknown) {
    const { table, audience, address } = this.admitted
    const { rates, log } = this.services
    // A phone's commands are counted across its connections. One with no seat can take a new key at will.
    const isPhones = name === 'command' && audience.role === 'player'
    const sender = isPhones ? `${table.id}/${table.seats(audience) ? audience.proof : address}` : this.socket.id
    let answered: unknown = otherwise ?? TOO_FAST
    try {
      if (await rates.commands.spend(sender)) answered = await reply.call(this, parts[0])
    } catch (error) {
      log.error({ err: error, table: table.id }, `${name} failed`)
      answered = otherwise ?? FAULT
    }
    const ack = parts.at(-1)
    if (typeof ack === 'function') ack(answered)
  }

  #command(message: unknown): Ack | Promise<Ack> {
    const bytes = bytesOf(message)
    if (bytes === undefined) return refuse('invalid', 'a command is JSON, and holds no binary data')
    if (bytes > LIMITS.messageBytes) return TOO_LONG
    const envelope = validate(envelopeSchema, message)
    return envelope.ok ? this.admitted.table.submit(this.admitted.audience, envelope.value) : envelope
  }

  async #sync(n: unknown): Promise<Ack> {
    const feed = this.#feed
    if (feed && n !== feed.n) this.#syncing ??= this.#sendSnapshot(feed).finally(() => (this.#syncing = undefined))
    await this.#syncing
    return { ok: true }
  }

  #addresses(): unknown {
    return this.admitted.table.isHostedBy(this.admitted.audience) ? this.services.origins() : []
  }
}

/**
 * About its length as JSON. Nothing if it holds binary data, which socket.io carries too and the validator
 * throws on. A message may be too deep for recursion.
 */
function bytesOf(message: unknown): number | undefined {
  const parts = [message]
  let bytes = 0
  for (const part of parts) {
    if (ArrayBuffer.isView(part)) return undefined
    if (Array.isArray(part)) for (const inner of part) parts.push(inner)
    else if (typeof part === 'object') for (const key in part) parts.push(key, (part as Record<string, unknown>)[key])
    bytes += typeof part === 'string' ? Buffer.byteLength(part) + 3 : 2
  }
  return bytes
}
