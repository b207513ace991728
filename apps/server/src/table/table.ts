import type { Draw } from '@holmgang/dice'
import type { Archive } from '@holmgang/files'
import { type Ack, type Envelope, LIMITS, type RefusalCode, type Snapshot } from '@holmgang/protocol'
import { ok, type Result, refuse } from '@holmgang/rules'
import type { Logger } from 'pino'
import type { Store, StoredTable } from '../store/store'
import { applyAll } from './apply'
import { archiveOf } from './archive'
import { type Audience, hasSeat, REVOKED, signature, whyShutOut } from './audience'
import { firstDue } from './clock'
import type { Decided, Situation } from './commands/context'
import { decide } from './commands/decide'
import { beat } from './commands/tempo'
import { type Feed, Feeds, type Outlet } from './feeds'
import { Metronome } from './metronome'
import type { TableEvent, TableState } from './state'
import { storyOf, tellsStory } from './story'

export interface TableServices {
  readonly store: Store
  readonly outlet: Outlet
  readonly draw: Draw
  readonly log: Logger
}

/** Loading a table replays fewer commits than this, however old the table is. */
const COMMITS_PER_CHECKPOINT = 100

const DONE: Ack = { ok: true }

/** The authority for one table. It does one thing at a time: validate, commit, and only then adopt and send. */
export class Table {
  readonly #feeds: Feeds
  readonly #metronome = new Metronome((since) => this.#beat(since))
  #state: TableState
  #seq: number
  #queue: Promise<unknown> = Promise.resolve()

  constructor(
    readonly id: string,
    stored: StoredTable,
    private readonly services: TableServices,
  ) {
    this.#feeds = new Feeds(id, services.outlet)
    this.#state = stored.commits.reduce((state, { events }) => applyAll(state, events), stored.checkpoint.state)
    this.#seq = stored.commits.at(-1)?.seq ?? stored.checkpoint.seq
  }

  seats(audience: Audience): boolean {
    return hasSeat(this.#state, audience)
  }

  admission(audience: Audience): Result<void, RefusalCode> {
    const refusal = whyShutOut(this.#state, audience)
    if (refusal) return { ok: false, refusal }
    if (this.#feeds.hasRoomFor(this.#state, audience)) return ok(undefined)
    return refuse('table-full', `a table has ${LIMITS.seats} seats and room for ${LIMITS.spectators} spectators`)
  }

  join(audience: Audience): Feed {
    const feed = this.#feeds.join(this.#state, audience)
    this.#keepTime()
    return feed
  }

  leave(feed: Feed): void {
    this.#feeds.leave(this.#state, feed)
    this.#keepTime()
  }

  /** The snapshot goes to a callback, so that no update can come between making it and sending it. */
  snapshot(feed: Feed, send: (snapshot: Result<Snapshot, RefusalCode>) => void): Promise<void> {
    return this.#inTurn(async () => {
      const commits = await this.#story(LIMITS.storyTail)
      const story = storyOf(this.#state, feed.audience, commits)
      if (this.#feeds.has(feed)) send(ok({ n: feed.n, now: Date.now(), view: feed.view, story }))
      else send({ ok: false, refusal: whyShutOut(this.#state, feed.audience) ?? REVOKED })
    })
  }

  archive(): Promise<Archive> {
    return this.#inTurn(async () => archiveOf(this.#state, await this.#story(this.#state.current?.passages ?? 0)))
  }

  submit(audience: Audience, envelope: Envelope): Promise<Ack> {
    const isAwake = (phone: string) => this.#feeds.isAwake(phone)
    return this.#inTurn(() =>
      this.#carryOut(`${signature(audience)}/${envelope.id}`, (situation) =>
        decide({ ...situation, audience, isAwake }, envelope.command),
      ),
    )
  }

  /** Settles when all that is queued has been done. */
  idle(): Promise<unknown> {
    return this.#queue
  }

  /** A beat is a command like any other. Its id is its place in the log, so it is stored once. */
  #beat(attendedSince: number): Promise<boolean> {
    const carryOut = async () =>
      !this.#feeds.isAttended ||
      (await this.#carryOut(`beat/${this.#seq}`, (situation) => beat(situation, attendedSince))).ok
    return this.#inTurn(carryOut).catch((error) => {
      this.services.log.error({ err: error, table: this.id }, 'a beat failed')
      return false
    })
  }

  #keepTime(): void {
    this.#metronome.set(firstDue(this.#state.current)?.at, this.#feeds.isAttended)
  }

  async #story(limit: number): Promise<(readonly TableEvent[])[]> {
    const fight = this.#state.current?.fight.number
    const commits = fight ? await this.services.store.story(this.id, fight, limit) : []
    return commits.flatMap(({ seq, events }) => (seq <= this.#seq ? [events] : []))
  }

  async #carryOut(command: string, decideIn: (situation: Situation) => Decided): Promise<Ack> {
    const { store, draw } = this.services
    for (;;) {
      const decided = decideIn({ table: this.#state, draw, now: Date.now() })
      if (!decided.ok) {
        // The store is the truth: it may be ahead of us, or hold this very command from before a lost ack.
        if (await this.#catchUp()) continue
        return (await store.hasCommand(this.id, command)) ? DONE : decided
      }
      const outcome = await this.#commit(command, decided.value)
      if (outcome === 'stored') return DONE
      const behind = outcome !== 'failed' && (await this.#catchUp())
      if (outcome === 'duplicate') return DONE
      if (!behind) return refuse('not-saved', 'the server could not save that, so nothing has changed')
    }
  }

  async #commit(command: string, events: readonly TableEvent[]) {
    const seq = this.#seq + 1
    const state = applyAll(this.#state, events)
    const story = events.some(tellsStory) ? state.current?.fight.number : undefined
    const checkpoint = seq % COMMITS_PER_CHECKPOINT === 0 ? state : undefined
    const code = state.code === this.#state.code ? undefined : state.code
    const outcome = await this.services.store
      .commit(this.id, { seq, command, events, story, checkpoint, code })
      .catch((error) => {
        this.services.log.error({ err: error, table: this.id }, 'a commit failed')
        return 'failed' as const
      })
    if (outcome === 'stored') await this.#adopt(seq, state, events)
    return outcome
  }

  async #catchUp(): Promise<boolean> {
    const commits = await this.services.store.commitsAfter(this.id, this.#seq)
    for (const { seq, events } of commits) await this.#adopt(seq, applyAll(this.#state, events), events)
    return commits.length > 0
  }

  async #adopt(seq: number, state: TableState, events: readonly TableEvent[]): Promise<void> {
    const before = this.#state
    this.#seq = seq
    this.#state = state
    this.#feeds.publish(state, events)
    this.#keepTime()
    // The command is stored by now, so it must be acknowledged whatever happens here.
    await this.#feeds
      .retell(before, state, () => this.#story(LIMITS.storyTail))
      .catch((error) => this.services.log.error({ err: error, table: this.id }, 'a story could not be retold'))
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(work)
    this.#queue = done.catch(() => undefined)
    return done
  }
}
