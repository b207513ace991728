import { refuse } from './data/result'
import { type FighterId, SIDES } from './side'
import type { Entrant } from './system'

/** What every system holds against an encounter, if anything. */
export function refusalToStart<One extends Entrant>(entrants: readonly One[], isOut: (one: One) => boolean) {
  const name = entrants.find(isOut)?.sheet.name
  if (name) return refuse('bad-encounter', `${name} is out, and cannot start a fight`, { is: 'fallen', name })
  const empty = SIDES.find((side) => !entrants.some(({ sheet }) => sheet.side === side))
  return empty && refuse('bad-encounter', `a fight needs at least one of the ${empty}`, { is: 'oneSided' })
}

/** What every system holds against a late arrival, if anything. */
export function refusalToEnter(fighters: Readonly<Record<FighterId, unknown>>, { id, sheet }: Entrant, isOut: boolean) {
  const { name } = sheet
  if (fighters[id]) return refuse('bad-ruling', `${name} is in the fight already`)
  return isOut ? refuse('bad-ruling', `${name} is out, and cannot enter a fight`, { is: 'fallen', name }) : undefined
}

/** What every system holds against one more on a list that is full, such as a fighter's modifiers. */
export function tooMany(most: number, message: string) {
  return refuse('bad-ruling', message, { is: 'tooMany', most })
}
