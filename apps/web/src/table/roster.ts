import type { RosterEntry } from '@holmgang/protocol'
import type { FighterId } from '@holmgang/rules'
import { useTable } from './store'

const NOBODY: Readonly<Record<FighterId, RosterEntry>> = {}

export function useRoster(): Readonly<Record<FighterId, RosterEntry>> {
  return useTable((table) => table.view?.roster ?? NOBODY)
}

/** With more than two in the fight, a line must say whom it is about. */
export function useIsBattle(): boolean {
  return Object.values(useRoster()).filter(({ status }) => status).length > 2
}

/** A longer name would crowd out the sentence that it stands in. */
const LONGEST_IN_A_SENTENCE = 32

export function useNameOf(): (fighter: FighterId) => string {
  const roster = useRoster()
  return (fighter) => {
    const letters = [...(roster[fighter]?.name ?? '?')]
    return letters.length > LONGEST_IN_A_SENTENCE
      ? `${letters.slice(0, LONGEST_IN_A_SENTENCE / 2).join('')}…${letters.slice(-4).join('')}`
      : letters.join('')
  }
}

/** In the order that they were made, whichever order they reached this browser in. */
export function inOrder<T extends { readonly id: FighterId }>(record: Readonly<Record<FighterId, T>>): T[] {
  return Object.values(record).sort((one, other) => Number(one.id.slice(1)) - Number(other.id.slice(1)))
}
