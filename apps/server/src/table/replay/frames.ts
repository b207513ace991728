import type { Frame, Note, Passage } from '@holmgang/protocol'
import type { FighterId, Named, RuleSystem, Sight } from '@holmgang/rules'
import { ANYONE, type Audience, sightOf } from '../audience'
import type { Played, TableState } from '../state'
import { redactedPassage } from '../story'

/** Lists what an audience may see of a fight's moments, through the veils that are in force now. */
export class Framer {
  /** Each fighter as they came into the fight, whatever has become of them in the library. */
  readonly #cast = new Map<FighterId, Named>()
  readonly #sight: Sight
  readonly #isOpen: Sight

  constructor(
    private readonly table: TableState,
    private readonly system: RuleSystem,
    audience: Audience,
    /** Those who fought on another side than their sheet's. */
    private readonly crossed: readonly FighterId[] = [],
  ) {
    this.#sight = this.#sightOf(audience)
    this.#isOpen = this.#sightOf(ANYONE)
  }

  frameOf(state: unknown): Frame {
    const { system } = this
    const roster = Object.entries(system.statuses(state)).map(([id, status]) => {
      const sheet = this.#cast.get(id) ?? system.afterFight(state, id)
      this.#cast.set(id, sheet)
      const [veiled, rough] = [this.#isOpen, this.#sight].map((sees) => !sees(id) || undefined)
      const outfit = system.outfit(system.sheetOf(state, id), !veiled)
      return [id, { id, name: sheet.name, side: sheet.side, outfit, status, veiled, rough }]
    })
    return {
      scene: system.view(state, this.#sight),
      roster: Object.fromEntries(roster),
      outcome: system.outcome(state),
    }
  }

  /** It is asked after the frame that the passage led to, so that a newcomer is known. */
  passageOf(played: Played & { passage: number }): Passage {
    const { number, events, typed } = redactedPassage(this.system, this.#sight, played)
    const notes = played.notes?.filter(
      (note) => isOfTheFight(note) && (!('fighter' in note) || this.#cast.has(note.fighter)),
    )
    return { number, notes: notes?.length ? notes : undefined, events, typed }
  }

  /** The library's veil speaks only for one who is still there, and has not been made into someone else. */
  #sightOf(audience: Audience): Sight {
    const sees = sightOf(this.table, audience)
    if (audience.role === 'gm') return sees
    return (fighter) => {
      const entry = this.table.library[fighter]
      const fought = this.#cast.get(fighter)
      if (entry?.system !== this.system.id || !fought) return false
      return (entry.sheet.side !== fought.side) === this.crossed.includes(fighter) && sees(fighter)
    }
  }
}

/** Pauses, veils and undoing are the table's housekeeping. */
function isOfTheFight(note: Note): boolean {
  return note.type === 'asked' ? note.request.type !== 'undo' : ['rolled', 'timedOut', 'actedFor'].includes(note.type)
}
