import { scaled, sum } from '../harness/numbers.js'
import { checkPlay, playTo } from '../harness/play.js'
import { openTables } from '../harness/table.js'

const TABLES = 4
const EARLY = 5
const LATE = 2000

/** The dice decide how much one round has to tell, so a figure is the mean of a stretch of them. */
const STRETCH = 200

/** What a spectator's TCP socket receives in a round, early and late in a table's life. */
export async function run(contender, settings) {
  // Holmgang's shorthand has signs for the sample's fighters and weapons, which a group's own would not get.
  const tables = await openTables(contender, [await contender.start(settings)], TABLES, { strangers: true })
  const stretch = scaled(STRETCH, settings)
  const received = () => sum(tables.map((table) => table.bytesToWatcher))

  async function meanFrom(round) {
    await playTo(tables, round - 1)
    const before = received()
    await playTo(tables, round - 1 + stretch)
    return (received() - before) / (stretch * TABLES)
  }
  const bytesPerRound = await meanFrom(EARLY)
  const bytesPerLateRound = await meanFrom(Math.max(scaled(LATE, settings), EARLY + stretch))
  checkPlay(tables)
  return { bytesPerRound, bytesPerLateRound }
}
