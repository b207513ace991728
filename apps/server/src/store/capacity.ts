import { refuse } from '@holmgang/rules'
import type { Store } from './store'

/** New tables are refused a little before the cap, so that those who are playing can go on. */
const SHARE_FOR_NEW_TABLES = 0.9
/** Measuring takes PostgreSQL a while. In between, this server counts what it writes. */
const MEASURE_MS = 15_000
/** With no write to show otherwise, one that failed is held against the store for this long. */
const FAILURE_MS = 30_000

export const SERVER_FULL = refuse(
  'server-full',
  'the server has no room left; its host must delete tables or make room',
)

/** Whether the store can take more: by its disk, by the host's cap, and by how the last write went. */
export class Capacity {
  #used = 0
  #measuredAt = Number.NEGATIVE_INFINITY
  #failedAt = Number.NEGATIVE_INFINITY
  #disk: 'ok' | 'full' | 'failing' = 'ok'
  readonly #newTables = { begun: 0, ended: 0 }

  constructor(
    private readonly store: Store,
    private readonly cap = Number.POSITIVE_INFINITY,
  ) {}

  get status(): 'ok' | 'full' | 'failing' {
    if (this.#disk !== 'ok') return this.#disk
    if (this.isAtCap) return 'full'
    return performance.now() - this.#failedAt < FAILURE_MS ? 'failing' : 'ok'
  }

  get isAtCap(): boolean {
    return this.#used >= this.cap
  }

  hasRoomForTable(bytes = 0): boolean {
    return this.#disk !== 'full' && this.#used + bytes < this.cap * SHARE_FOR_NEW_TABLES
  }

  add(bytes: number): void {
    this.#used += bytes
  }

  /** It is counted first, so that tables that are made at once cannot all take the same room. */
  async addTable<Stored>(bytes: number, write: () => Promise<Stored>): Promise<Stored> {
    this.add(bytes)
    this.#newTables.begun += 1
    return write().finally(() => (this.#newTables.ended += 1))
  }

  noteWrite(wentWell: boolean): void {
    this.#failedAt = wentWell ? Number.NEGATIVE_INFINITY : performance.now()
  }

  /** To be called every few seconds. After a deletion, it measures at once. */
  async look({ afterDeleting = false } = {}): Promise<void> {
    try {
      if (afterDeleting) this.noteWrite(true)
      this.#disk = await this.store.checkDisk()
      const isDue = afterDeleting || performance.now() - this.#measuredAt > MEASURE_MS
      if (!isDue || !Number.isFinite(this.cap)) return
      this.#measuredAt = performance.now()
      const { ended } = this.#newTables
      const size = await this.store.size()
      // A table that was being written may be missing from the size, so the count stands until the next look.
      if (this.#newTables.begun > ended) this.#measuredAt = Number.NEGATIVE_INFINITY
      else this.#used = size
    } catch {
      this.#disk = 'failing'
    }
  }
}
