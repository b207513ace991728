import { LIMITS } from '@holmgang/protocol'
import { refuse } from '@holmgang/rules'
import type { Config } from '../config'
import { visitorOf } from '../http/request'
import type { Connection, Io } from './io'

type Line = Connection['conn']

/** Far more than a burst of play, and a snapshot is cheaper than the backlog would be. */
const MOST_UNSENT = 200
/** Besides the longest message, which may be the snapshot of a whole library. */
const MOST_UNSENT_CHARACTERS = 8_000_000

/** P21: keeps what one client can hold of the server within bounds. Gives whether a connection is one too many. */
export function bound(io: Io, config: Pick<Config, 'trustsProxy' | 'rateFactor'>) {
  const most = LIMITS.connectionsPerAddress * config.rateFactor
  const open = new Map<string, number>()
  const surplus = new WeakSet<Line>()

  function count(address: string, change: number): number {
    const now = (open.get(address) ?? 0) + change
    if (now > 0) open.set(address, now)
    else open.delete(address)
    return now
  }

  // socket.io refuses a second request to be let in only once the first has been granted.
  const asked = new WeakSet<Line>()
  io.use(({ conn }, next) => {
    if (asked.has(conn)) return conn.close(true)
    asked.add(conn)
    next()
  })

  io.engine.on('connection', (line: Line) => {
    const address = visitorOf(line.request, config)
    const lines = count(address, 1)
    line.once('close', () => count(address, -1))
    // A few over the limit stay long enough to be told why.
    if (lines > most) surplus.add(line)
    if (lines > most * 1.1) line.close(true)
    dropIfSlow(line)
    explainHangUp(line)
    line.once('upgrade', () => explainHangUp(line))
  })
  return (socket: Connection) => surplus.has(socket.conn)
}

export const TOO_LONG = refuse('invalid', `a message has at most ${LIMITS.messageBytes} bytes`)

/** WebSocket's code for a message that is too big. */
const TOO_BIG = 1009

/** A message that is far too long is never read, so it can get no ack. Its sender is told why before the line closes. */
function explainHangUp({ transport }: Line): void {
  // The field is private. engine.io hands out no WebSocket, and its `error` comes only once ws has begun to close.
  const { socket } = transport as unknown as {
    socket?: { send(text: string): void; close(code?: number, reason?: string): void }
  }
  if (!socket) return
  const close = socket.close.bind(socket)
  socket.close = (code, reason) => {
    if (code !== TOO_BIG) return close(code, reason)
    const { refusal } = TOO_LONG
    // An event, as socket.io writes it. Its own queue would be too late.
    socket.send(`42${JSON.stringify(['dismissed', refusal])}`)
    close(code, refusal.message)
  }
}

/** A reader that has stopped reading is hung up on, and gets a snapshot when it comes back. */
function dropIfSlow(line: Line): void {
  let [unsent, characters, longest] = [0, 0, 0]
  line.on('packetCreate', ({ data = '' }: { data?: string }) => {
    if (unsent === MOST_UNSENT || characters - longest > MOST_UNSENT_CHARACTERS) setImmediate(() => line.close(true))
    unsent += 1
    characters += data.length
    longest = Math.max(longest, data.length)
  })
  // All that has waited goes to the transport at once, when that has written the last lot.
  line.on('flush', () => ([unsent, characters, longest] = [0, 0, 0]))
}
