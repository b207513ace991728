import type { Draw } from '@holmgang/dice'
import { type Ack, type Envelope, LIMITS, policyOf, type RefusalCode, type Snapshot } from '@holmgang/protocol'
import { ok, type Refused, type Result, refuse } from '@holmgang/rules'
import type { Logger } from 'pino'
import type { Peers } from '../cluster/peers'
import type { Rates } from '../http/rates'
import { type Capacity, SERVER_FULL } from '../store/capacity'
import type { Head, Store } from '../store/store'
import { archiveText } from './archive'
import { type Audience, belongs, NO_SUCH_TABLE, REVOKED, signature, whyShutOut } from './audience'
import { Metronome, waitFor } from './clock'
import type { Decided, Situation } from './commands/context'
import { decide, SHUTTING_OUT } from './commands/decide'
import { beat } from './commands/tempo'
import { stepsToRead } from './commands/undo'
import { type Feed, Feeds, type Outlet } from './feeds'
import type { Events, Journal } from './journal'
import { Replays } from './replay/replays'
import type { TableState } from './state'
import { storyOf } from './story'
import { joined } from './view/view'

export interface TableServices {
  readonly store: Store
  readonly capacity: Capacity
  readonly rates: Pick<Rates, 'overdrafts'>
  readonly outlet: Outlet
  readonly peers: Peers
  readonly draw: Draw
  readonly log: Logger
}

const DONE: Ack = { ok: true }
const NOT_SAVED = refuse('not-saved', 'the server could not save that')
const RESTORED = refuse('stale', 'the table has been restored from a backup')
const FULL = refuse(
  'storage-full',
  `a table stores ${LIMITS.storedBytes / 1e6} MB; export it, and import it as a new one`,
)

/** The authority for one table. It does one thing at a time: validate, commit, and only then adopt and send. */
export class Table {
  readonly replays: Replays
  readonly #feeds: Feeds
  readonly #metronome = new Metronome(
    (now) => waitFor(this.journal.state, now),
    (since) => this.#beat(since),
  )
  #queue: Promise<unknown> = Promise.resolve()
  /** Why it takes no more commands, once the store no longer holds this table. */
  #ended: Ack | undefined

  constructor(
    private readonly journal: Journal,
    private readonly services: TableServices,
  ) {
    this.replays = new Replays(journal)
    this.#feeds = new Feeds(journal.id, services.outlet, services.peers)
  }

  get id(): string {
    return this.journal.id
  }

  get hasEnded(): boolean {
    return this.#ended !== undefined
  }

  seats(audience: Audience): boolean {
    return belongs(this.journal.state, audience)
  }

  /** Whether it is for this audience to invite others: the GM or the host, and where there is no GM, those who play. */
  isHostedBy(audience: Audience): boolean {
    if (audience.role === 'spectator') return !!this.journal.state.inviting
    return audience.role === 'gm' || (!policyOf(this.journal.state).hasGm && this.seats(audience))
  }

  admission(audience: Audience): Result<void, RefusalCode> {
    const refusal = whyShutOut(this.journal.state, audience)
    if (refusal) return { ok: false, refusal }
    if (this.#feeds.hasRoomFor(this.journal.state, audience)) return ok(undefined)
    return refuse('table-full', `a table has ${LIMITS.seats} seats and room for ${LIMITS.spectators} spectators`)
  }

  join(audience: Audience): Feed {
    if (this.#ended) throw new Error('The table ended while someone was on their way in')
    const feed = this.#feeds.join(this.journal.state, audience)
    this.#keepTime()
    return feed
  }

  leave(feed: Feed): void {
    this.#feeds.leave(this.journal.state, feed)
    this.#keepTime()
  }

  /** Someone has come or gone on another server. */
  recount(): void {
    this.#feeds.publish(this.journal.state)
  }

  /** The snapshot goes to a callback, so that no update can come between making it and sending it. */
  snapshot(feed: Feed, send: (snapshot: Result<Snapshot, RefusalCode>) => void): Promise<void> {
    return this.#inTurn(async () => {
      const commits = await this.journal.story(LIMITS.storyTail)
      const { state, epoch } = this.journal
      if (this.#ended) throw new Error('The table ended before it could be shown')
      if (!this.#feeds.has(feed)) return send({ ok: false, refusal: whyShutOut(state, feed.audience) ?? REVOKED })
      send(ok({ epoch, n: feed.n, now: Date.now(), view: joined(feed), story: storyOf(state, feed.audience, commits) }))
    })
  }

  /** The log only grows, so play can go on while it is read. */
  archive(): Promise<string[]> {
    return archiveText(this.journal.state, this.journal.fightLog())
  }

  submit(audience: Audience, envelope: Envelope): Promise<Ack> {
    const { id, command } = envelope
    return this.#inTurn(async () => {
      const mayOverdraw =
        !!this.#lackOfRoom() &&
        audience.role === 'gm' &&
        SHUTTING_OUT.includes(command.type) &&
        (await this.services.rates.overdrafts.spend(this.id))
      return this.#carryOut(
        `${signature(audience)}/${id}`,
        async (situation) => {
          const steps = stepsToRead(situation.table, audience, command)
          const records = steps.length > 0 ? await this.journal.records(steps) : undefined
          return decide({ audience, records, ...situation }, command)
        },
        mayOverdraw,
      )
    })
  }

  remove(): Promise<void> {
    return this.#inTurn(async () => {
      await this.services.store.remove(this.id)
      this.services.peers.moved(this.id)
      this.#end('removed')
      await this.services.capacity.look({ afterDeleting: true })
    })
  }

  /** Takes in what other writers have stored. With a head, it asks the store only if that is news. */
  catchUp(head?: Head): Promise<unknown> {
    const { journal } = this
    return this.#inTurn(async () => (head?.epoch === journal.epoch && head.seq <= journal.seq) || this.#catchUp())
  }

  /** Settles when all that is queued has been done. */
  idle(): Promise<unknown> {
    return this.#queue
  }

  /** A beat is a command like any other. Its id is its place in the log, so servers that race for it store one. */
  #beat(attendedSince: number): Promise<boolean> {
    return this.#inTurn(async () => {
      if (!this.#feeds.isAttended || waitFor(this.journal.state, Date.now()) !== 0) return true
      return (await this.#carryOut(`beat/${this.journal.seq}`, (situation) => beat(situation, attendedSince))).ok
    }).catch((error) => {
      this.services.log.error({ err: error, table: this.id }, 'a beat failed')
      return false
    })
  }

  #keepTime(): void {
    this.#metronome.set(this.#feeds.isAttended)
  }

  #lackOfRoom(): Refused<RefusalCode> | undefined {
    if (this.journal.bytes >= LIMITS.storedBytes) return FULL
    return this.services.capacity.isAtCap ? SERVER_FULL : undefined
  }

  async #carryOut(
    command: string,
    decideIn: (situation: Situation) => Decided | Promise<Decided>,
    mayOverdraw = false,
  ): Promise<Ack> {
    const { journal } = this
    const isAwake = (phone: string) => this.#feeds.isAwake(phone)
    while (!this.#ended) {
      const before = journal.state
      const lack = mayOverdraw ? undefined : this.#lackOfRoom()
      const decided: Decided =
        lack ?? (await decideIn({ table: before, draw: this.services.draw, now: Date.now(), isAwake }))
      if (decided.ok && (await this.#commit(command, decided.value, decided.reached))) {
        this.services.peers.moved(this.id, journal)
        await this.#show(before, decided.value)
        return DONE
      }
      // The store is the truth. It may be ahead of us, or hold this very command after a lost ack or a lost connection.
      try {
        const wasBehind = await this.#catchUp()
        if (!this.#ended && (await journal.has(command))) return DONE
        if (!wasBehind)
          return !decided.ok ? decided : this.services.capacity.status === 'full' ? SERVER_FULL : NOT_SAVED
      } catch (error) {
        this.services.log.error({ err: error, table: this.id }, 'the store could not be read')
        return decided.ok ? NOT_SAVED : decided
      }
    }
    return this.#ended
  }

  async #commit(command: string, events: Events, reached: TableState | undefined): Promise<boolean> {
    const { journal } = this
    const { capacity } = this.services
    try {
      const before = journal.bytes
      const outcome = await journal.commit(command, events, reached)
      capacity.add(journal.bytes - before)
      capacity.noteWrite(true)
      return outcome === 'stored'
    } catch (error) {
      capacity.noteWrite(false)
      this.services.log.error({ err: error, table: this.id }, 'a commit failed')
      return false
    }
  }

  /** Says whether there was any news. */
  async #catchUp(): Promise<boolean> {
    const unread = await this.journal.unread()
    if (typeof unread === 'string') {
      this.#end(unread)
      return true
    }
    for (const row of unread) await this.#show(this.journal.state, this.journal.take(row))
    return unread.length > 0
  }

  async #show(before: TableState, events: Events): Promise<void> {
    const { state } = this.journal
    this.#feeds.publish(state, events)
    this.#keepTime()
    // The command is stored by now, so it must be acknowledged whatever happens here.
    await this.#feeds
      .retell(before, state, () => this.journal.story(LIMITS.storyTail))
      .catch((error) => this.services.log.error({ err: error, table: this.id }, 'a story could not be retold'))
  }

  /** After a restore, clients come back by themselves to the table that has taken this one's place. */
  #end(why: 'removed' | 'restored'): void {
    this.#ended = why === 'removed' ? { ok: false, refusal: NO_SUCH_TABLE } : RESTORED
    this.#feeds.dismissAll(why === 'removed' ? NO_SUCH_TABLE : undefined)
    this.#keepTime()
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(work)
    this.#queue = done.catch(() => undefined)
    return done
  }
}
