import { deltaOf, LIMITS, type ServerMessages, Shorthand, shorthandWriter, type Update } from '@holmgang/protocol'
import { SYSTEM_IDS, systemNamed } from '@holmgang/rules'
import { Server, type Socket } from 'socket.io'
import type { News } from '../cluster/peers'
import type { Config } from '../config'
import { isOwnOrigin } from '../http/request'
import type { Outlet } from '../table/feeds'
import { merged, type SharedChange } from '../table/view/view'

const OF_ANY_TABLE = `n patch passage number events type fight scene fighters fighter f1 f2 waiting for sealed by prompts
  playersPrompts id fields name toward options choice default again answer gm steps`

/** What shorthand is written with, the commonest first. A client gets the list in its snapshot, so it can change. */
export const WORDS = [
  ...new Set([...OF_ANY_TABLE.split(/\s+/), ...SYSTEM_IDS.flatMap((id) => systemNamed(id).commonWords ?? [])]),
]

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

const write = shorthandWriter(WORDS)

/** How a client has asked for its updates to be written. */
interface Writing {
  readonly shorthand: boolean
  readonly deltas: boolean
}

const WRITINGS = [true, false].flatMap((shorthand) => [true, false].map((deltas): Writing => ({ shorthand, deltas })))

/** Each feed has a room for each way of writing, so an update is encoded once however many are watching. */
export function roomOf(feed: string, { shorthand, deltas }: Writing): string {
  return feed + (shorthand ? (deltas ? '/sd' : '/sp') : deltas ? '/jd' : '/jp')
}

/** The part of an update that its recipients have in common, made ready once for one way of writing. */
function prepared({ patch, before, passage, isCrowded }: SharedChange, { shorthand, deltas }: Writing) {
  const change = patch && deltas && isCrowded ? deltaOf(patch, before) : patch
  const isDelta = change !== patch
  if (!shorthand) return { change, isDelta, passage }
  const fight: Record<string, unknown> = {}
  for (const [key, part] of Object.entries(change?.fight ?? {}))
    fight[key] = typeof part === 'object' ? new Shorthand(write(part)) : part
  return {
    change: change?.fight ? { ...change, fight } : change,
    isDelta,
    passage: passage && new Shorthand(write(passage)),
  }
}

export function outletOf(io: Io): Outlet {
  const { rooms } = io.sockets.adapter
  const emit = (room: string, { shorthand }: Writing, update: object) =>
    io.local.to(room).emit('update', shorthand ? write(update) : (update as Update))
  return {
    send(shared, recipients) {
      for (const writing of WRITINGS) {
        let common: ReturnType<typeof prepared> | undefined
        for (const { feed, n, own } of recipients) {
          const room = roomOf(feed, writing)
          if (!rooms.has(room)) continue
          common ??= prepared(shared, writing)
          const added = own.patch && writing.deltas && shared.isCrowded ? deltaOf(own.patch, own.before) : own.patch
          const [change, { passage }] = [merged(common.change, added), common]
          emit(
            room,
            writing,
            common.isDelta || added !== own.patch ? { n, delta: change, passage } : { n, patch: change, passage },
          )
        }
      }
    },
    retell(feed, n, story) {
      for (const writing of WRITINGS)
        if (rooms.has(roomOf(feed, writing))) emit(roomOf(feed, writing), writing, { n, story })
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
