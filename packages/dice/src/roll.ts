import { type Dice, LIMITS, type Pool } from './dice'

/** Gives the next face of a die, from 1 to `sides`. Chance and typed faces both come in this way. */
export type Draw = (sides: number) => number

export interface RolledDie {
  readonly sides: number
  /** The raw faces: the first, then each extra one. */
  readonly faces: readonly number[]
  /** What the die counts for, with its sign and its multiplier. */
  readonly value: number
  readonly kept: boolean
  readonly times?: number
}

export interface Roll {
  readonly total: number
  /** Every raw face, die by die, in the order that they are typed in. */
  readonly faces: readonly number[]
  readonly dice: readonly RolledDie[]
  readonly bonus: number
}

export function roll({ pools, bonus }: Dice, draw: Draw): Roll {
  const first = pools[0]
  // Most rolls are one die, which needs none of the gathering below.
  if (pools.length === 1 && first?.count === 1 && !first.keep) {
    const die = rollDie(first, draw)
    return { total: bonus + die.value, faces: die.faces, dice: [die], bonus }
  }
  const dice: RolledDie[] = []
  const faces: number[] = []
  let total = bonus
  for (const pool of pools) {
    for (const die of rollPool(pool, draw)) {
      dice.push(die)
      for (const face of die.faces) faces.push(face)
      if (die.kept) total += die.value
    }
  }
  return { total, faces, dice, bonus }
}

function rollPool(pool: Pool, draw: Draw): RolledDie[] {
  const dice: RolledDie[] = []
  while (dice.length < pool.count) dice.push(rollDie(pool, draw))
  const { keep } = pool
  if (!keep) return dice
  const direction = keep.end === 'highest' ? -1 : 1
  const kept = [...dice].sort((a, b) => direction * pool.sign * (a.value - b.value)).slice(0, keep.count)
  return dice.map((die) => ({ ...die, kept: kept.includes(die) }))
}

function rollDie({ sides, chain, sign, times }: Pool, draw: Draw): RolledDie {
  let value = draw(sides)
  const faces = [value]
  let goesOn = chain !== undefined && value >= chain.from
  while (chain && goesOn && faces.length <= LIMITS.extraRolls) {
    const face = draw(chain.next.sides)
    faces.push(face)
    value += face - chain.toll
    goesOn = face >= chain.next.from
  }
  const die = { sides, faces, value: sign * value, kept: true }
  return times ? { ...die, value: die.value * times, times } : die
}

/** The sum behind a total, in symbols only: `[8 → 8 → 6] + [3] − 2`. A dropped die stands in round brackets. */
export function describeRoll({ dice, bonus }: Pick<Roll, 'dice' | 'bonus'>): string {
  const terms = dice.map((die) => signed(die.value, describeDie(die)))
  if (bonus !== 0 || terms.length === 0) terms.push(signed(bonus, String(Math.abs(bonus))))
  return terms.join(' ').replace(/^\+ /, '')
}

function describeDie({ faces, kept, times }: RolledDie): string {
  const chain = faces.join(' → ')
  return kept ? `[${chain}]${times ? `×${times}` : ''}` : `(${chain})`
}

function signed(value: number, term: string): string {
  return `${value < 0 ? '−' : '+'} ${term}`
}
