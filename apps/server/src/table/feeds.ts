import { LIMITS, type Passage, type Refusal } from '@holmgang/protocol'
import type { Peers } from '../cluster/peers'
import { type Audience, belongs, whyShutOut } from './audience'
import type { TableEvent, TableState } from './state'
import { readsDifferently, storyOf } from './story'
import type { Presence } from './view/public'
import {
  type Change,
  merged,
  ownChange,
  type Seen,
  type Shared,
  type SharedChange,
  sharedChange,
  Views,
} from './view/view'

export interface Recipient {
  readonly feed: string
  readonly n: number
  readonly own: Change
}

/** The way out to an audience's connections, which the transport keeps under the feed's id. */
export interface Outlet {
  send(shared: SharedChange, recipients: readonly Recipient[]): void
  retell(feed: string, n: number, story: readonly Passage[]): void
  /** With no refusal, they are to connect again. */
  dismiss(feed: string, refusal: Refusal | undefined): void
}

let feedsMade = 0

export interface Feed extends Seen {
  /** Short, since the transport looks it up for every update. */
  readonly id: string
  readonly audience: Audience
  connections: number
  n: number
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

  /** Those who belong at the table always get in, however many others are looking at the choice of fighters. */
  hasRoomFor(table: TableState, audience: Audience): boolean {
    if (audience.role === 'spectator') return this.spectators < LIMITS.spectators
    if (audience.role === 'gm' || belongs(table, audience) || this.isAwake(audience.proof)) return true
    return this.awakePhones().length < LIMITS.seats * 2
  }

  join(table: TableState, audience: Audience): Feed {
    const key = keyOf(audience)
    const feed = this.#feeds.get(key) ?? newFeed(audience, new Views(table, this).of(audience))
    this.#feeds.set(key, feed)
    this.#count(feed, 1)
    this.publish(table)
    return feed
  }

  /** False once its key or link has been revoked. */
  has(feed: Feed): boolean {
    return this.#feeds.get(keyOf(feed.audience)) === feed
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
  publish(table: TableState, commit: readonly TableEvent[] = []): void {
    for (const feed of this.#feeds.values()) {
      const refusal = whyShutOut(table, feed.audience)
      if (refusal) this.#dismiss(feed, refusal)
    }
    const views = new Views(table, this)
    const groups: { from: Shared; to: Shared; change: SharedChange; recipients: Recipient[] }[] = []
    for (const feed of this.#feeds.values()) {
      const seen = views.of(feed.audience, feed)
      const [from, to] = [feed.shared, seen.shared]
      let group = groups.find((other) => other.from === from && other.to === to)
      if (!group) {
        group = { from, to, change: sharedChange(table, commit, feed.audience, from, to), recipients: [] }
        groups.push(group)
      }
      const own = ownChange(group.change, feed, seen)
      Object.assign(feed, seen)
      if (group.change.passage || merged(group.change.patch, own.patch))
        group.recipients.push({ feed: feed.id, n: ++feed.n, own })
    }
    for (const { change, recipients } of groups) if (recipients.length > 0) this.outlet.send(change, recipients)
  }

  /** Those for whom a change has lifted or dropped a veil are told the story again, as a newcomer would be. */
  async retell(before: TableState, table: TableState, read: () => Promise<(readonly TableEvent[])[]>): Promise<void> {
    const feeds = [...this.#feeds.values()].filter(({ audience }) => readsDifferently(before, table, audience))
    if (feeds.length === 0) return
    const commits = await read()
    for (const feed of feeds)
      if (this.has(feed)) this.outlet.retell(feed.id, ++feed.n, storyOf(table, feed.audience, commits))
  }

  #dismiss(feed: Feed, refusal: Refusal | undefined): void {
    this.#count(feed, -feed.connections)
    this.outlet.dismiss(feed.id, refusal)
  }

  #count(feed: Feed, change: number): void {
    const { role, proof } = feed.audience
    feed.connections += change
    if (feed.connections === 0) this.#feeds.delete(keyOf(feed.audience))
    if (role === 'spectator') this.#spectators += change
    if (role === 'player') this.#phones[feed.connections > 0 ? 'add' : 'delete'](proof)
    this.peers.attend(this.tableId, { phones: [...this.#phones], spectators: this.#spectators })
  }
}

function keyOf({ role, proof }: Audience): string {
  return `${role}/${proof}`
}

function newFeed(audience: Audience, { shared, own }: Seen): Feed {
  return { id: (++feedsMade).toString(36), audience, connections: 0, n: 0, shared, own }
}
