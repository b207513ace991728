import { diff, LIMITS, type Passage, type Refusal, type TableView, type Update } from '@holmgang/protocol'
import { type Audience, hasSeat, isAdmitted } from './audience'
import type { TableState } from './state'
import { type Presence, viewOf } from './view'

/** The way out to an audience's connections, which the transport keeps under the feed's id. */
export interface Outlet {
  send(feed: string, update: Update): void
  dismiss(feed: string, refusal: Refusal): void
}

export interface Feed {
  readonly id: string
  readonly audience: Audience
  connections: number
  n: number
  view: TableView
}

export const REVOKED: Refusal = { code: 'wrong-key', message: 'this key or link does not open the table' }

/** One table's audiences on this server, each with the view that it was last sent. */
export class Feeds implements Presence {
  readonly #feeds = new Map<string, Feed>()
  spectators = 0

  constructor(
    private readonly tableId: string,
    private readonly outlet: Outlet,
  ) {}

  isAwake(seat: string): boolean {
    return this.#feeds.has(this.#idOf({ role: 'player', proof: seat }))
  }

  /** Those who have a seat always get in, however many others are looking at the choice of fighters. */
  hasRoomFor(table: TableState, audience: Audience): boolean {
    if (audience.role === 'spectator') return this.spectators < LIMITS.spectators
    if (audience.role === 'gm' || hasSeat(table, audience) || this.isAwake(audience.proof)) return true
    return [...this.#feeds.values()].filter((feed) => feed.audience.role === 'player').length < LIMITS.seats * 2
  }

  join(table: TableState, audience: Audience): Feed {
    const id = this.#idOf(audience)
    const feed = this.#feeds.get(id) ?? { id, audience, connections: 0, n: 0, view: viewOf(table, audience, this) }
    this.#feeds.set(id, feed)
    this.#count(table, feed, 1)
    return feed
  }

  /** False once its key or link has been revoked. */
  has(feed: Feed): boolean {
    return this.#feeds.get(feed.id) === feed
  }

  leave(table: TableState, feed: Feed): void {
    if (!this.has(feed)) return
    if (feed.connections === 1) this.#feeds.delete(feed.id)
    this.#count(table, feed, -1)
  }

  /** Sends each audience what changed for it. One for whom nothing did is sent nothing at all. */
  publish(table: TableState, passage?: Passage): void {
    for (const feed of this.#feeds.values()) if (!isAdmitted(table, feed.audience)) this.#dismiss(feed)
    for (const feed of [...this.#feeds.values()]) {
      const view = viewOf(table, feed.audience, this)
      const patch = diff(feed.view, view)
      if (!patch && !passage) continue
      feed.view = view
      feed.n += 1
      this.outlet.send(feed.id, { n: feed.n, patch, passage })
    }
  }

  #dismiss(feed: Feed): void {
    this.#feeds.delete(feed.id)
    if (feed.audience.role === 'spectator') this.spectators -= feed.connections
    this.outlet.dismiss(feed.id, REVOKED)
  }

  #count(table: TableState, feed: Feed, change: 1 | -1): void {
    feed.connections += change
    if (feed.audience.role === 'spectator') this.spectators += change
    this.publish(table)
  }

  #idOf({ role, proof }: Audience): string {
    return `${this.tableId}/${role}/${proof}`
  }
}
