// How true the coach's chance of winning is. Usage: npm run bench:coach -- [--fights N]
import { parseArgs } from 'node:util'
import { importBundled } from './harness/bundled.js'

/** In points of chance. */
const AIM = 5

const { values } = parseArgs({ options: { fights: { type: 'string', default: '2000' } } })
const fights = Number(values.fights)
if (!Number.isInteger(fights) || fights < 1) {
  console.error(`--fights must be a whole number, not "${values.fights}".`)
  process.exit(2)
}

const { LINE_UPS, measure } = await importBundled(`export * from './bench/coach/measure.js'`)
const points = (share) => (100 * share).toFixed(1)

for (const [name, settings] of Object.entries(LINE_UPS)) {
  const { tenths, mistakes, habits } = measure(settings, fights)
  const worst = Math.max(...tenths.flatMap(({ rounds, shown, won }) => (rounds ? 100 * Math.abs(shown - won) : [])))
  console.log(`\n${name}, ${fights} fights between masters`)
  console.table(tenths.map(({ rounds, shown, won }) => ({ rounds, shown: points(shown), won: points(won) })))
  console.log(
    `The worst tenth is ${worst.toFixed(1)} points off: the aim of ${AIM} is ${worst <= AIM ? 'met' : 'MISSED'}.`,
  )
  console.log(`${points(mistakes)}% of the masters were told of a mistake, and ${points(habits)}% of a habit.`)
}
