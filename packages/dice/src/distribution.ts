import { type Dice, type Keep, LIMITS, type Pool } from './dice'
import { type Checked, checked, Stop } from './problem'

/** The chance of each total. */
export type Distribution = ReadonlyMap<number, number>

/** A chain is followed until its chance no longer shows in a double. */
const NEGLIGIBLE = 1e-18
/** `100d1000!` is legal to roll, but working out its odds would hold up everyone else. */
const MOST_STEPS = 2_000_000

type Spend = (steps: number) => void

export function distribution({ pools, bonus }: Dice, mostSteps = MOST_STEPS): Checked<Distribution> {
  let left = mostSteps
  const spend: Spend = (steps) => {
    left -= steps
    if (left < 0) throw new Stop({ code: 'over-limit', message: 'too many outcomes to work out exactly' })
  }
  return checked(() => pools.reduce((sum, pool) => plus(sum, ofPool(pool, spend), spend), certain(bonus)))
}

export function mean(totals: Distribution): number {
  let sum = 0
  for (const [total, chance] of totals) sum += total * chance
  return sum
}

function ofPool(pool: Pool, spend: Spend): Distribution {
  const die = ofDie(pool, spend)
  const totals = pool.keep
    ? ofKept(die, pool.count, pool.keep, spend)
    : Array.from({ length: pool.count }).reduce<Distribution>((sum) => plus(sum, die, spend), certain(0))
  const factor = pool.sign * (pool.times ?? 1)
  return new Map([...totals].map(([total, chance]) => [factor * total, chance]))
}

function ofDie({ sides, chain }: Pool, spend: Spend): Distribution {
  const stopped = new Map<number, number>()
  let rolling = certain(0)
  for (let extra = 0; rolling.size > 0; extra += 1) {
    const die = chain && extra > 0 ? { ...chain.next, toll: chain.toll } : { sides, from: chain?.from, toll: 0 }
    const goingOn = new Map<number, number>()
    spend(rolling.size * die.sides)
    for (const [sum, chance] of rolling) {
      const mayGoOn = extra < LIMITS.extraRolls && chance > NEGLIGIBLE
      for (let face = 1; face <= die.sides; face += 1) {
        const goesOn = mayGoOn && die.from !== undefined && face >= die.from
        add(goesOn ? goingOn : stopped, sum + face - die.toll, chance / die.sides)
      }
    }
    rolling = goingOn
  }
  return stopped
}

/**
 * Deals the values out from the kept end: for each, how many of the dice not yet placed show it.
 * The first `keep.count` dice to be placed are the kept ones.
 */
function ofKept(die: Distribution, count: number, keep: Keep, spend: Spend): Distribution {
  const direction = keep.end === 'highest' ? -1 : 1
  let sumsByPlaced: Distribution[] = [certain(0)]
  for (const [value, chance] of [...die].sort(([a], [b]) => direction * (a - b))) {
    const next = Array.from({ length: count + 1 }, () => new Map<number, number>())
    sumsByPlaced.forEach((sums, placed) => {
      let weight = 1
      next.slice(placed).forEach((into, showing) => {
        const kept = Math.max(0, Math.min(showing, keep.count - placed))
        spend(sums.size + 1)
        for (const [sum, soFar] of sums) add(into, sum + kept * value, soFar * weight)
        weight *= (chance * (count - placed - showing)) / (showing + 1)
      })
    })
    sumsByPlaced = next
  }
  return sumsByPlaced[count] ?? certain(0)
}

function plus(left: Distribution, right: Distribution, spend: Spend): Distribution {
  spend(left.size * right.size)
  const sums = new Map<number, number>()
  for (const [a, chanceOfA] of left) {
    for (const [b, chanceOfB] of right) add(sums, a + b, chanceOfA * chanceOfB)
  }
  return sums
}

function certain(total: number): Distribution {
  return new Map([[total, 1]])
}

function add(totals: Map<number, number>, total: number, chance: number): void {
  totals.set(total, (totals.get(total) ?? 0) + chance)
}
