/** A chance as some fights have measured it. The true one is between `low` and `high`, 19 times in 20. */
export interface Chance {
  readonly share: number
  readonly low: number
  readonly high: number
}

const Z_OF_95 = 1.959964

/** Wilson's interval, which holds for few fights too, and does not shrink to nothing when one side wins them all. */
export function chanceOf(count: number, fights: number, z = Z_OF_95): Chance {
  if (fights === 0) return { share: 0, low: 0, high: 1 }
  const middle = (count + z ** 2 / 2) / (fights + z ** 2)
  const reach = (z * Math.sqrt((count * (fights - count)) / fights + z ** 2 / 4)) / (fights + z ** 2)
  return { share: count / fights, low: count === 0 ? 0 : middle - reach, high: count === fights ? 1 : middle + reach }
}

/** The interval is lopsided near 0 and 1, so this is its longer arm. */
export function marginOf({ share, low, high }: Chance): number {
  return Math.max(share - low, high - share)
}

/** How many of the fights that ended took each length of time. */
export type Lengths = Record<number, number>

export interface Spread {
  readonly shortest: number
  readonly median: number
  /** Nine in ten are over by then. */
  readonly mostBy: number
  readonly longest: number
}

export interface Bin {
  readonly from: number
  readonly to: number
  readonly fights: number
}

/** Shortest first, since that is how an object keeps whole numbers. */
function entriesOf(lengths: Lengths): (readonly [length: number, fights: number])[] {
  return Object.entries(lengths).map(([length, fights]) => [Number(length), fights])
}

/** Nothing, if no fight has ended. */
export function spreadOf(lengths: Lengths): Spread | undefined {
  const entries = entriesOf(lengths)
  const ended = entries.reduce((sum, [, fights]) => sum + fights, 0)
  if (ended === 0) return undefined
  function overBy(share: number): number {
    let over = 0
    const reached = entries.find(([, fights]) => {
      over += fights
      return over >= share * ended
    })
    return reached?.[0] ?? 0
  }
  return { shortest: overBy(0), median: overBy(0.5), mostBy: overBy(0.9), longest: overBy(1) }
}

/** The least of 1, 2, 5, 10, 20 and so on that cuts a span into no more than so many parts. */
export function roundStep(span: number, mostParts: number): number {
  for (let power = 1; ; power *= 10) {
    const step = [power, 2 * power, 5 * power].find((each) => span <= each * mostParts)
    if (step) return step
  }
}

/** Bins of one round width, from the start of the fight to the longest. The first also takes a length of 0. */
export function binsOf(lengths: Lengths, most: number): Bin[] {
  const entries = entriesOf(lengths)
  const width = roundStep(entries.at(-1)?.[0] ?? 0, most)
  const counts: number[] = []
  for (const [length, fights] of entries) {
    const at = Math.max(0, Math.ceil(length / width) - 1)
    counts[at] = (counts[at] ?? 0) + fights
  }
  return Array.from(counts, (fights = 0, at) => ({
    from: at === 0 && lengths[0] ? 0 : at * width + 1,
    to: (at + 1) * width,
    fights,
  }))
}
