import { diff, LIMITS, type Refusal, type TableView, type Update } from '@holmgang/protocol'
import type { Peers } from '../cluster/peers'
import { type Audience, hasSeat, whyShutOut } from './audience'
import type { TableEvent, TableState } from './state'
import { passageOf, readsDifferently, storyOf } from './story'
import type { Presence } from './view/presence'
import { hasSameCompany } from './view/roster'
import { viewOf } from './view/table'

/** The way out to an audience's connections, which the transport keeps under the feed's id. */
export interface Outlet {
  /** `before` is the view that the update's patch applies to. */
  send(feed: string, update: Update, before: TableView): void
  /** With no refusal, they are to connect again. */
  dismiss(feed: string, refusal: Refusal | undefined): void
}

export interface Feed {
  readonly id: string
  readonly audience: Audience
  connections: number
  n: number
  view: TableView
}

/** One table's audiences on this server, each with the view that it was last sent. */
export class Feeds implements Presence {
  readonly #feeds = new Map<string, Feed>()
  readonly #phones = new Set<string>()
  #spectators = 0

  constructor(
    private readonly tableId: string,
    private readonly outlet: Outlet,
    private readonly peers: Peers,
  ) {}

  isAwake(seat: string): boolean {
    return this.#phones.has(seat) || this.peers.attendanceAt(this.tableId).some(({ phones }) => phones.includes(seat))
  }

  awakePhones(): string[] {
    return [...new Set([...this.#phones, ...this.peers.attendanceAt(this.tableId).flatMap(({ phones }) => phones)])]
  }

  get spectators(): number {
    return this.peers.attendanceAt(this.tableId).reduce((sum, { spectators }) => sum + spectators, this.#spectators)
  }

  get isAttended(): boolean {
    return this.#feeds.size > 0
  }

  /** Those who have a seat always get in, however many others are looking at the choice of fighters. */
  hasRoomFor(table: TableState, audience: Audience): boolean {
    if (audience.role === 'spectator') return this.spectators < LIMITS.spectators
    if (audience.role === 'gm' || hasSeat(table, audience) || this.isAwake(audience.proof)) return true
    return this.awakePhones().length < LIMITS.seats * 2
  }

  join(table: TableState, audience: Audience): Feed {
    const id = this.#idOf(audience)
    const feed = this.#feeds.get(id) ?? { id, audience, connections: 0, n: 0, view: viewOf(table, audience, this) }
    this.#feeds.set(id, feed)
    this.#count(feed, 1)
    this.publish(table)
    return feed
  }

  /** False once its key or link has been revoked. */
  has(feed: Feed): boolean {
    return this.#feeds.get(feed.id) === feed
  }

  leave(table: TableState, feed: Feed): void {
    if (!this.has(feed)) return
    this.#count(feed, -1)
    this.publish(table)
  }

  dismissAll(refusal: Refusal | undefined): void {
    for (const feed of this.#feeds.values()) this.#dismiss(feed, refusal)
  }

  /**
   * Sends each audience what changed for it, by a commit or else by who is connected.
   * One for whom nothing did is sent nothing at all.
   */
  publish(table: TableState, commit: readonly TableEvent[] = [], before?: TableState): void {
    let isSameCompany = !!before && hasSameCompany(before, table)
    for (const feed of this.#feeds.values()) {
      const refusal = whyShutOut(table, feed.audience)
      if (!refusal) continue
      this.#dismiss(feed, refusal)
      isSameCompany = false
    }
    for (const feed of [...this.#feeds.values()]) {
      const view = viewOf(table, feed.audience, this, isSameCompany ? feed.view : undefined)
      const patch = diff(feed.view, view)
      const passage = passageOf(table, feed.audience, commit)
      if (!patch && !passage) continue
      this.#send(feed, { patch, passage }, view)
    }
  }

  /** Those for whom a change has lifted or dropped a veil are told the story again, as a newcomer would be. */
  async retell(before: TableState, table: TableState, read: () => Promise<(readonly TableEvent[])[]>): Promise<void> {
    const feeds = [...this.#feeds.values()].filter(({ audience }) => readsDifferently(before, table, audience))
    if (feeds.length === 0) return
    const commits = await read()
    for (const feed of feeds) if (this.has(feed)) this.#send(feed, { story: storyOf(table, feed.audience, commits) })
  }

  #send(feed: Feed, update: Omit<Update, 'n'>, view = feed.view): void {
    const before = feed.view
    feed.view = view
    feed.n += 1
    this.outlet.send(feed.id, { n: feed.n, ...update }, before)
  }

  #dismiss(feed: Feed, refusal: Refusal | undefined): void {
    this.#count(feed, -feed.connections)
    this.outlet.dismiss(feed.id, refusal)
  }

  #count(feed: Feed, change: number): void {
    const { role, proof } = feed.audience
    feed.connections += change
    if (feed.connections === 0) this.#feeds.delete(feed.id)
    if (role === 'spectator') this.#spectators += change
    if (role === 'player') this.#phones[feed.connections > 0 ? 'add' : 'delete'](proof)
    this.peers.attend(this.tableId, { phones: [...this.#phones], spectators: this.#spectators })
  }

  #idOf({ role, proof }: Pick<Audience, 'role' | 'proof'>): string {
    return `${this.tableId}/${role}/${proof}`
  }
}
