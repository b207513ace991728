import type { Look } from './look'

export const SIDES = ['heroes', 'enemies'] as const
export type Side = (typeof SIDES)[number]

/** Made by the table or the scene reader, never by a user, so it is safe as a key. */
export type FighterId = string

/** What the sheets of all systems have in common. */
export interface Named {
  readonly name: string
  readonly side: Side
  readonly look?: Look | undefined
}

/** A fight that is over. There is no winner when the last of both sides fell together. */
export interface Outcome {
  readonly winner?: Side
}

/** Nothing, while both sides have someone among these. */
export function outcomeAmong(standing: readonly { readonly sheet: Named }[]): Outcome | undefined {
  const [winner, other] = SIDES.filter((side) => standing.some(({ sheet }) => sheet.side === side))
  if (other) return undefined
  return winner ? { winner } : {}
}

/** How a fighter left the fight. */
export const FATES = ['out', 'dead', 'yielded', 'fled'] as const
export type Fate = (typeof FATES)[number]
export type Status = 'standing' | Fate

/** Every system takes this ruling, so that shared screens can knock out, revive, or let someone yield or flee. */
export interface Declaration {
  readonly type: 'declare'
  readonly fighter: FighterId
  readonly status: Status
}

/** Whether a viewer may see a fighter's numbers. One whose numbers they may not see is veiled. */
export type Sight = (fighter: FighterId) => boolean

export const LONGEST_NAME = 80

/** Cuts between characters, since a name with half an emoji in it cannot be stored. */
export function shortened(name: string, longest = LONGEST_NAME): string {
  return [...name].slice(0, longest).join('')
}
