import { setTimeout } from 'node:timers/promises'
import { percentile, scaled } from '../harness/numbers.js'

const SYSTEMS = ['gard', 'veus', 'fantastic-defence', 'hackmaster', 'got']
const LIBRARY = 2000
const FIGHT = 200

/** How long a duel has to wait, while a table at the limits is stocked, started and played on the same server. */
export async function run(contender, settings) {
  const server = await contender.start(settings)
  const neighbour = await contender.open([server], 2)
  const largest = {}
  for (const system of SYSTEMS) {
    const gm = await contender.openBattle(server, system)
    const waits = []
    let isOver = false
    const played = playAtTheLimits(contender, gm, system, settings).finally(() => (isOver = true))
    while (!isOver) waits.push(await neighbour.round())
    await played
    gm.close()
    largest[system] = { p99: percentile(waits, 99), longest: waits.reduce((most, wait) => Math.max(most, wait)) }
  }
  return { largest }
}

async function playAtTheLimits(contender, gm, system, settings) {
  const copies = scaled(LIBRARY - Object.keys(gm.view.gm.library).length, settings)
  await contender.startOnAutopilot(gm, system, copies, Math.max(2, scaled(FIGHT, settings)))
  const { events } = gm
  await setTimeout(settings.seconds * 1000)
  if (gm.events === events) throw new Error(`the largest ${system} fight stood still`)
}
