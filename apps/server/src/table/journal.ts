import { recordFrom } from '@holmgang/rules'
import type { CommitOutcome, CommitRow, Head, Store, Tail, WholeTable } from '../store/store'
import { applyAll } from './apply'
import { type FightLog, fightLog } from './fight-log'
import { type CurrentFight, storedTable, type TableEvent, type TableState } from './state'
import { isOfAFight, tellsStory } from './story'

export type Events = readonly TableEvent[]

/** Loading a table replays no more commits than this, or no more of them than its checkpoint is long. */
const COMMITS_PER_CHECKPOINT = 100

const PORTION = 100

/** With an allowance for the row's other columns and its indexes, so that a commit of nothing counts too. */
export function sizeOf({ events }: Pick<CommitRow, 'events'>): number {
  return Buffer.byteLength(events) + 200
}

/** One table's log in the store, and the state that it has led to. Its user does one thing at a time. */
export class Journal implements Head {
  state: TableState
  seq: number
  /** All that the table has stored. */
  bytes: number
  readonly epoch: string
  #checkpoint: { readonly seq: number; readonly bytes: number; readonly length: number }

  static async open(store: Store, id: string): Promise<Journal | undefined> {
    const stored = await store.load(id)
    return stored && new Journal(store, id, stored)
  }

  private constructor(
    private readonly store: Store,
    readonly id: string,
    { epoch, checkpoint, commits }: Tail & Pick<WholeTable, 'checkpoint'>,
  ) {
    this.epoch = epoch
    this.state = storedTable(checkpoint.state)
    this.seq = checkpoint.seq
    this.bytes = checkpoint.bytes
    this.#checkpoint = { seq: this.seq, bytes: this.bytes, length: checkpoint.state.length }
    for (const row of commits) this.take(row)
  }

  /** Takes in the next commit of the log, and gives its events. */
  take(row: CommitRow): Events {
    if (row.seq !== this.seq + 1) throw new Error(`Commit ${this.seq + 1} is missing`)
    const events: Events = JSON.parse(row.events)
    this.#advance(applyAll(this.state, events), row)
    return events
  }

  /** What others have stored since. A table that was `removed` or `restored` is no longer this one. */
  async unread(): Promise<readonly CommitRow[] | 'removed' | 'restored'> {
    const tail = await this.store.after(this.id, this.seq)
    if (!tail) return 'removed'
    return tail.epoch === this.epoch ? tail.commits : 'restored'
  }

  /** The state moves on only if the events are stored. */
  async commit(command: string, events: Events, state = applyAll(this.state, events)): Promise<CommitOutcome> {
    const { id: table, epoch } = this
    const seq = this.seq + 1
    const text = JSON.stringify(events)
    const last = this.#checkpoint
    const isDue = seq - last.seq >= COMMITS_PER_CHECKPOINT && this.bytes - last.bytes >= last.length
    const checkpoint = isDue
      ? { seq, state: JSON.stringify(state), bytes: this.bytes + sizeOf({ events: text }) }
      : undefined
    const row = {
      table,
      epoch,
      seq,
      command,
      madeAt: Date.now(),
      story: (events.some(isOfAFight) && state.current?.fight.number) || null,
      events: text,
      checkpoint,
      code: state.code === this.state.code ? undefined : state.code,
    }
    const outcome = await this.store.commit(row)
    if (outcome !== 'stored') return outcome
    this.#advance(state, row)
    if (checkpoint) this.#checkpoint = { seq, bytes: this.bytes, length: checkpoint.state.length }
    return outcome
  }

  has(command: string): Promise<boolean> {
    return this.store.hasCommand(this.id, command)
  }

  /** The latest commits that tell of the fight on the table, oldest first. */
  async story(limit: number): Promise<Events[]> {
    const fight = this.state.current?.fight.number
    const rows = fight ? await this.store.story(this.id, fight, this.seq + 1, limit) : []
    return rows.map(({ events }) => JSON.parse(events))
  }

  /** What it takes to undo these steps of the fight on the table. They are recent, so the log is read from its end. */
  async records(steps: readonly number[]): Promise<Map<number, string>> {
    const { fight, passages } = this.state.current as CurrentFight
    const records = new Map<number, string>()
    let before = this.seq + 1
    for (let left = passages - Math.min(...steps) + 1; left > 0 && before > 0; left -= PORTION) {
      const rows = await this.store.story(this.id, fight.number, before, Math.min(left, PORTION))
      for (const { passage, trace, events } of rows.flatMap((row) =>
        (JSON.parse(row.events) as Events).filter(tellsStory),
      )) {
        if (trace && steps.includes(passage)) records.set(passage, recordFrom(trace, events))
      }
      before = rows[0]?.seq ?? 0
    }
    return records
  }

  /** Any fight's commits, whole, as they stand now. */
  fightLog(signal?: AbortSignal): FightLog {
    return fightLog(this.store, this.id, this.seq, signal)
  }

  #advance(state: TableState, row: CommitRow): void {
    this.state = state
    this.seq = row.seq
    this.bytes += sizeOf(row)
  }
}
