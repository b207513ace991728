import { type Ack, LIMITS } from '@holmgang/protocol'
import { envelopeSchema } from '@holmgang/protocol/schemas'
import { refuse, validate } from '@holmgang/rules'
import type { Services } from '../services'
import { type Admitted, admit } from './admit'
import { bound, TOO_LONG } from './bounds'
import { type Connection, type Io, roomOf } from './io'
import { WORDS } from './words'

const FAULT = refuse('server-fault', 'the server could not do that')
const TOO_FAST = refuse('too-fast', `the limit is ${LIMITS.commandsPerSecond} commands a second`)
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
    const guest = admitted.get(socket) as Admitted
    socket.on('disconnect', guest.release)
    guarded(socket, guest, services, () => serve(socket, guest, services))
  })
}

/** socket.io catches nothing that a listener throws, and one table's trouble must not end the process. */
function guarded(socket: Connection, { table }: Admitted, { log }: Services, work: () => void): void {
  try {
    work()
  } catch (error) {
    log.error({ err: error, table: table.id }, 'a table could not be shown')
    socket.disconnect(true)
  }
}

function serve(socket: Connection, guest: Admitted, services: Services): void {
  const { table, audience, address } = guest
  const { rates, log, origins } = services
  const feed = table.join(audience)
  const { shorthand, deltas } = socket.handshake.auth
  const writing = { shorthand: shorthand === true, deltas: deltas === true }
  const sendSnapshot = () =>
    table.snapshot(feed, (snapshot) => {
      if (!socket.connected) return
      if (snapshot.ok) {
        socket.join(roomOf(feed.id, writing))
        socket.emit('snapshot', writing.shorthand ? { ...snapshot.value, words: WORDS } : snapshot.value)
      } else {
        socket.emit('dismissed', snapshot.refusal)
        socket.disconnect(true)
      }
    })

  /** A phone's commands are counted across its connections. One with no seat can take a new key at will. */
  const sender = (name: string) =>
    name === 'command' && audience.role === 'player'
      ? `${table.id}/${table.seats(audience) ? audience.proof : address}`
      : socket.id

  /** Whatever goes wrong, the sender gets an ack. */
  const answer = (name: string, reply: (message: unknown) => Promise<unknown>, otherwise?: unknown) =>
    socket.on(name, async (...parts) => {
      const ack = parts.at(-1)
      const answered = await rates.commands
        .spend(sender(name))
        .then((allowed) => (allowed ? reply(parts[0]) : (otherwise ?? TOO_FAST)))
        .catch((error) => {
          log.error({ err: error, table: table.id }, `${name} failed`)
          return otherwise ?? FAULT
        })
      if (typeof ack === 'function') ack(answered)
    })

  answer('command', async (message): Promise<Ack> => {
    const bytes = bytesOf(message)
    if (bytes === undefined) return refuse('invalid', 'a command is JSON, and holds no binary data')
    if (bytes > LIMITS.messageBytes) return TOO_LONG
    const envelope = validate(envelopeSchema, message)
    return envelope.ok ? table.submit(audience, envelope.value) : envelope
  })
  // P21: a snapshot can be large, so the one that is being made answers all who ask meanwhile.
  let syncing: Promise<void> | undefined
  answer('sync', async (n): Promise<Ack> => {
    if (n !== feed.n) syncing ??= sendSnapshot().finally(() => (syncing = undefined))
    await syncing
    return { ok: true }
  })
  answer('addresses', async () => (table.isHostedBy(audience) ? origins() : []), [])

  socket.on('disconnect', () => guarded(socket, guest, services, () => table.leave(feed)))
  sendSnapshot().catch((error) => {
    log.error({ err: error, table: table.id }, 'a snapshot failed')
    socket.disconnect(true)
  })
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
