export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0)

/** By nearest rank. */
export const percentile = (numbers, rank) =>
  numbers.toSorted((a, b) => a - b)[Math.ceil((numbers.length * rank) / 100) - 1]

export function median(numbers) {
  const sorted = numbers.toSorted((a, b) => a - b)
  const middle = (sorted.length - 1) / 2
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2
}

/** Of records that have the same shape, the median of each number, however deep it is. Text is taken from the first. */
export function medians(samples) {
  const [first] = samples
  if (typeof first === 'number') return median(samples)
  if (typeof first !== 'object' || first === null) return first
  const valuesOf = (key) => samples.map((sample) => sample[key]).filter((value) => value !== undefined)
  const keys = [...new Set(samples.flatMap(Object.keys))]
  return Object.fromEntries(keys.map((key) => [key, medians(valuesOf(key))]))
}

export const scaled = (size, { scale }) => Math.ceil(size * scale)

/** How long the work takes, in ms. */
export async function timed(work) {
  const start = performance.now()
  await work()
  return performance.now() - start
}
