/** G8: the distances, inside out. */
export const LADDER = ['body', 'shield', 'dagger', 'sword', 'pole', 'spear', 'free'] as const
export type Rung = (typeof LADDER)[number]

/** G13: the ladder stops at Body and Free. Positive steps lead outward. */
export function stepFrom(rung: Rung, steps: number): Rung {
  return LADDER[LADDER.indexOf(rung) + steps] ?? (steps < 0 ? 'body' : 'free')
}

export type Stance = 'tooFar' | 'optimal' | 'tooClose'

/** G14: how a weapon of this length stands at this distance. */
export function stanceAt(distance: Rung, length: Rung): Stance {
  const beyond = LADDER.indexOf(distance) - LADDER.indexOf(length)
  if (beyond === 0) return 'optimal'
  return beyond > 0 ? 'tooFar' : 'tooClose'
}

/** G14's table. An index says which of the two leads. */
export function leadBetween(first: Stance, second: Stance): 0 | 1 | 'roll' | 'nobody' {
  if (first === second) return first === 'tooFar' ? 'nobody' : 'roll'
  return first === 'optimal' || second === 'tooFar' ? 0 : 1
}
