export const SIDES = ['heroes', 'enemies'] as const
export type Side = (typeof SIDES)[number]

/** Made by the table or the scene reader, never by a user, so it is safe as a key. */
export type FighterId = string

/** What the sheets of all systems have in common. */
export interface Named {
  readonly name: string
  readonly side: Side
}

export const LONGEST_NAME = 80
