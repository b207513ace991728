import { type Ack, LIMITS } from '@holmgang/protocol'
import { envelopeSchema } from '@holmgang/protocol/schemas'
import { refuse, validate } from '@holmgang/rules'
import type { Services } from '../services'
import { type Admitted, admit } from './admit'
import type { Connection, Io } from './io'

const FAULT = refuse('server-fault', 'the server could not do that')
const TOO_FAST = refuse('too-fast', `the limit is ${LIMITS.commandsPerSecond} commands a second`)

export function serveSockets(io: Io, services: Services): void {
  const admitted = new WeakMap<Connection, Admitted>()

  io.use(async (socket, next) => {
    const admission = await admit(services, socket).catch((error) => {
      services.log.error({ err: error }, 'a table could not be opened')
      return FAULT
    })
    if (!admission.ok) return next(Object.assign(new Error(admission.refusal.message), { data: admission.refusal }))
    // socket.io drops a connection that closed meanwhile without a word, so nothing later would let the table go.
    if (socket.conn.readyState !== 'open') return admission.value.release()
    admitted.set(socket, admission.value)
    next()
  })

  io.on('connection', (socket) => serve(socket, admitted.get(socket) as Admitted, services))
}

function serve(socket: Connection, { table, audience, release }: Admitted, { rates, log, origins }: Services): void {
  const feed = table.join(audience)
  const sendSnapshot = () =>
    table.snapshot(feed, (snapshot) => {
      if (!socket.connected) return
      if (snapshot.ok) {
        socket.join(feed.id)
        socket.emit('snapshot', snapshot.value)
      } else {
        socket.emit('dismissed', snapshot.refusal)
        socket.disconnect(true)
      }
    })

  /** socket.io catches nothing that a handler throws, and one table's trouble must not end the process. */
  const answer = (name: string, reply: (message: unknown) => Promise<unknown>, otherwise?: unknown) =>
    socket.on(name, async (...parts) => {
      const ack = parts.at(-1)
      const answered = await rates.commands
        .spend(socket.id)
        .then((allowed) => (allowed ? reply(parts[0]) : (otherwise ?? TOO_FAST)))
        .catch((error) => {
          log.error({ err: error, table: table.id }, `${name} failed`)
          return otherwise ?? FAULT
        })
      if (typeof ack === 'function') ack(answered)
    })

  answer('command', async (message): Promise<Ack> => {
    const envelope = validate(envelopeSchema, message)
    return envelope.ok ? table.submit(audience, envelope.value) : envelope
  })
  answer('sync', async (n): Promise<Ack> => {
    if (n !== feed.n) await sendSnapshot()
    return { ok: true }
  })
  answer('addresses', async () => (audience.role === 'gm' ? origins() : []), [])

  socket.on('disconnect', () => {
    table.leave(feed)
    release()
  })
  sendSnapshot().catch((error) => {
    log.error({ err: error, table: table.id }, 'a snapshot failed')
    socket.disconnect(true)
  })
}
