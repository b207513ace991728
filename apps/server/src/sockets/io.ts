import { LIMITS, type ServerMessages, shorthandWriter } from '@holmgang/protocol'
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

/** Each feed has a room for each way of writing, so an update is encoded once however many are watching. */
export function roomOf(feed: string, inShorthand: boolean): string {
  return inShorthand ? feed : `${feed}/json`
}

export function outletOf(io: Io): Outlet {
  const shorthand = shorthandWriter(WORDS)
  return {
    send(feed, update) {
      for (const inShorthand of [true, false]) {
        const room = roomOf(feed, inShorthand)
        if (io.sockets.adapter.rooms.has(room))
          io.local.to(room).emit('update', inShorthand ? shorthand(update) : update)
      }
    },
    dismiss(feed, refusal) {
      const everyone = io.local.to([roomOf(feed, true), roomOf(feed, false)])
      // A GM who renews the key is dismissed with the old one, and must have the ack first.
      setImmediate(() => {
        if (refusal) everyone.emit('dismissed', refusal)
        everyone.disconnectSockets(true)
      })
    },
  }
}
