import { setTimeout } from 'node:timers/promises'
import { medians, scaled, timed } from '../harness/numbers.js'
import { checkPlay } from '../harness/play.js'

/** Counted as the GM is told them. The store holds more, such as prompts and sealed answers. */
const YOUNG = 100
const OLD = 100_000

const SAMPLES = 40

/** Time for the server to see that a connection has closed, and to let an empty table go. */
const LEAVING_MS = 20

/** Whether a table slows with age. Both tables are on one server and sampled in turn, so they share its noise. */
export async function run(contender, settings) {
  const servers = [await contender.start(settings)]
  const old = await contender.open(servers, 2)
  await playOn(old, scaled(OLD, settings))

  const samples = { young: [], old: [] }
  while (samples.old.length < Math.max(3, scaled(SAMPLES, settings))) {
    // Sampling ages a table, so each sample has a new young one.
    const young = await contender.open(servers, 2)
    for (const [age, table] of Object.entries({ young, old })) {
      await playOn(table, YOUNG)
      samples[age].push(await sample(table))
    }
    young.close()
  }
  checkPlay([old])
  return { history: { young: medians(samples.young), old: medians(samples.old) } }
}

async function playOn(table, events) {
  const goal = table.gm.events + events
  while (table.gm.events < goal) await table.round()
}

async function sample(table) {
  const { gm, clients } = table
  const [player, ...others] = clients
  const { events } = gm
  const command = await table.round()

  // A fight that has just been rematched has nothing to undo.
  while (Object.keys(gm.view.gm.steps).length === 0) await table.round()
  const fight = gm.view.fight.number
  const step = Object.values(gm.view.gm.steps).at(-1).number
  const undo = await timed(() => gm.send({ type: 'undo', fight, steps: [step] }))
  await table.untilAll(({ view }) => view.fight.rewound.length > 0)
  await gm.send({ type: 'redo', fight, step })
  await table.untilAll(({ view }) => view.fight.rewound.length === 0)
  // Everyone has now been told the redone reveal as well.
  table.rounds = gm.reveals

  player.close()
  await setTimeout(LEAVING_MS)
  const rejoin = await timed(() => player.join())

  table.close()
  await setTimeout(LEAVING_MS)
  const reopen = await timed(() => player.join())
  await Promise.all(others.map((client) => client.join()))
  return { events, command, undo, rejoin, reopen }
}
