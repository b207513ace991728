import { diff, LIMITS, type Patch, patched } from '@holmgang/protocol'
import { type RuleSystem, UNDO_DEPTH } from '@holmgang/rules'
import type { Played } from '../state'

type Passage = Pick<Played, 'notes' | 'events'> & { readonly passage: number }

/** The log does not follow from the fight's opening. Only an archive that was edited can bring such a one. */
export class BrokenLog extends Error {}

/** The steps that a passage took back, the latest first. Its notes are all that an archive keeps of an undo. */
export function undoneBy({ notes = [] }: Pick<Played, 'notes'>): number[] {
  return notes.flatMap((note) => (note.type === 'undone' ? note.steps : [])).sort((one, other) => other - one)
}

/**
 * Goes through a fight once more by applying its stored events, and decides nothing.
 * It does what the table did, undoing included, so it ends exactly where the table did.
 */
export class Retracing {
  #state: object
  /** For each step that stands now and will be undone, what takes it back. */
  readonly #backs = new Map<number, Patch>()

  constructor(
    private readonly system: RuleSystem,
    opening: unknown,
    /** Every step that is undone anywhere in the fight. */
    private readonly undone: ReadonlySet<number>,
  ) {
    this.#state = opening as object
  }

  /** The fight without the steps that are yet to be undone. No step that stands has a fighter in common with them. */
  get state(): object {
    return [...this.#backs.values()].reduceRight<object>(patched, this.#state)
  }

  /** Says whether the passage stands. */
  take(told: Passage): boolean {
    for (const step of undoneBy(told)) {
      const back = this.#backs.get(step)
      if (back) this.#state = patched(this.#state, back)
      this.#backs.delete(step)
    }
    const before = this.#state
    for (const event of told.events) {
      if (event.type === 'happened') this.#state = soundly(() => this.system.apply(this.#state, event.event) as object)
    }
    if (!this.undone.has(told.passage)) return true
    this.#backs.set(told.passage, diff(this.#state, before) ?? {})
    if (this.#backs.size > UNDO_DEPTH * LIMITS.fight) throw new BrokenLog('More is undone than can be')
    return false
  }
}

/** An imported event is well formed, but the rules may still trip over it, as when it names a stranger. */
export function soundly<T>(work: () => T): T {
  try {
    return work()
  } catch (cause) {
    throw new BrokenLog('The rules cannot follow the log', { cause })
  }
}
