import { setTimeout } from 'node:timers/promises'
import { scaled } from '../harness/numbers.js'
import { checkPlay, playTo } from '../harness/play.js'
import { openTables } from '../harness/table.js'

const TABLES = 1000

/** These are in the baseline, so that code which is loaded or compiled on first use is not charged to the rest. */
const FIRST_TABLES = 50

/** Enough to fill Holmgang's undo history. */
const ROUNDS = 20

/** Outlasts the five seconds for which the rate limiter remembers a connection, and HTTP keeps an idle one. */
const SETTLING_MS = 6000

/** What the server holds for each live table, and what is left of that once everyone has gone. */
export async function run(contender, settings) {
  const server = await contender.start(settings)
  async function played(count) {
    const tables = await openTables(contender, [server], count)
    await playTo(tables, ROUNDS)
    return tables
  }
  const count = scaled(TABLES, settings)

  await played(scaled(FIRST_TABLES, settings))
  const baseline = await server.ask('memory')
  const tables = await played(count)
  const live = await server.ask('memory')
  checkPlay(tables)
  for (const table of tables) table.close()
  await setTimeout(SETTLING_MS)
  const idle = await server.ask('memory')

  // A thread's own few megabytes would be shared out among the tables, or taken off them.
  if (live.threads !== baseline.threads || idle.threads !== baseline.threads) {
    throw new Error(
      `the server had ${baseline.threads}, ${live.threads} and ${idle.threads} threads at the three readings`,
    )
  }

  const each = (memory, read) => (read(memory) - read(baseline)) / 1024 / count
  const held = ({ heapUsed, external }) => heapUsed + external
  return {
    kibPerTable: each(live, held),
    rssKibPerTable: each(live, ({ rss }) => rss),
    kibPerIdleTable: each(idle, held),
    heapsRead: live.threads,
  }
}
