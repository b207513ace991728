import { deltaOf, LIMITS, type ServerMessages, shorthandWriter, type TableView, type Update } from '@holmgang/protocol'
import { Server, type Socket } from 'socket.io'
import type { News } from '../cluster/peers'
import type { Config } from '../config'
import { isOwnOrigin } from '../http/origin'
import type { Outlet } from '../table/feeds'
import { WORDS } from './words'

/** Whatever the protocol says, a client may send anything. */
type Unchecked = Record<string, (...parts: unknown[]) => void>

export type Io = Server<Unchecked, ServerMessages, { hello(): void; news(news: News): void }>
export type Connection = Socket<Unchecked, ServerMessages>

export function makeIo(config: Config): Io {
  return new Server({
    serveClient: false,
    // One that is somewhat too long is read, so that its ack can say so.
    maxHttpBufferSize: LIMITS.messageBytes * 4,
    // Often enough that the GM soon sees a phone as asleep.
    pingInterval: 10_000,
    pingTimeout: 10_000,
    // CORS does not cover WebSockets.
    allowRequest: (request, answer) => answer('other-origin', isOwnOrigin(request, config)),
  })
}

/** How a client has asked for its updates to be written. */
interface Writing {
  readonly shorthand: boolean
  readonly deltas: boolean
}

const WRITINGS = [true, false].flatMap((shorthand) => [true, false].map((deltas): Writing => ({ shorthand, deltas })))

/** Each feed has a room for each way of writing, so an update is encoded once however many are watching. */
export function roomOf(feed: string, { shorthand, deltas }: Writing): string {
  return `${feed}/${shorthand ? 'shorthand' : 'json'}/${deltas ? 'deltas' : 'patches'}`
}

function withDelta(update: Update, before: TableView): Update {
  const delta = update.patch && deltaOf(update.patch, before)
  return delta === update.patch ? update : { ...update, patch: undefined, delta }
}

export function outletOf(io: Io): Outlet {
  const shorthand = shorthandWriter(WORDS)
  return {
    send(feed, update, before) {
      for (const writing of WRITINGS) {
        const room = roomOf(feed, writing)
        if (!io.sockets.adapter.rooms.has(room)) continue
        const sent = writing.deltas ? withDelta(update, before) : update
        io.local.to(room).emit('update', writing.shorthand ? shorthand(sent) : sent)
      }
    },
    dismiss(feed, refusal) {
      const everyone = io.local.to(WRITINGS.map((writing) => roomOf(feed, writing)))
      // A GM who renews the key is dismissed with the old one, and must have the ack first.
      setImmediate(() => {
        if (refusal) everyone.emit('dismissed', refusal)
        everyone.disconnectSockets(true)
      })
    },
  }
}
