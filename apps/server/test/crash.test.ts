import fc from 'fast-check'
import { expect, test } from 'vitest'
import { ARVE, built, openServer, openTable, sheet } from './harness'

const HANDS = ['advance', 'hold', 'retreat'].flatMap((card) =>
  ['Broadsword', 'Shield'].map((weapon) => ({ 'card@f2': card, 'weapon@f2': weapon })),
)
const handOf = (count) => HANDS[count % HANDS.length]
const namesUpTo = (count) => Array.from({ length: count }, (_, index) => `Thrall ${index + 1}`)

/** A GM who adds fighters without end. */
const adding = ({ gm }) => ({
  credentials: gm.credentials,
  command: (count) => ({ type: 'saveFighter', system: 'gard', sheet: sheet(`Thrall ${count}`) }),
  found: ({ gm: { library } }) => Object.values(library).map((entry) => entry.sheet.name),
  after: (count) => ['Arve', 'Erik', ...namesUpTo(count)],
})

/** A player who keeps changing a sealed card. */
const wavering = (player) => ({
  credentials: player.credentials,
  command: (count) => ({ type: 'answer', prompt: player.prompt().id, answer: handOf(count) }),
  found: ({ fight }) => fight.prompts[0].answer,
  after: handOf,
})

/** Sends one command after another until the server dies. A bare socket resends nothing that could hide a loss. */
async function work(worker, wire, onAck) {
  for (;;) {
    const count = worker.acknowledged + 1
    const ack = await wire.send(worker.command(count), `command ${count}`).catch(() => undefined)
    if (!ack) return
    expect(ack).toEqual({ ok: true })
    worker.acknowledged = count
    onAck()
  }
}

test('P1 what was acknowledged survives a crash, a sealed card included', async () => {
  const server = await openServer({ launch: built })
  const workers = []
  for (const table of [await openTable({ server }), await openTable({ server }), await openTable({ server })]) {
    const arve = await table.player(ARVE)
    await arve.answer(handOf(0))
    workers.push({ ...adding(table), acknowledged: 0 }, { ...wavering(arve), acknowledged: 0 })
    for (const client of [table.gm, arve]) client.close()
  }
  const connectAll = () => Promise.all(workers.map(({ credentials }) => server.wire(credentials)))

  let wires = await connectAll()
  for (const acksBeforeCrash of fc.sample(fc.noBias(fc.integer({ min: 20, max: 250 })), 4)) {
    let acks = 0
    await new Promise((crashed, failed) => {
      const onAck = () => ++acks === acksBeforeCrash && crashed(server.stop())
      for (const [index, worker] of workers.entries()) work(worker, wires[index], onAck).catch(failed)
    })
    await Promise.all(wires.map(({ closed }) => closed))

    await server.start()
    wires = await connectAll()
    for (const [index, { found, after, acknowledged }] of workers.entries()) {
      // The one command that was on its way may have been stored too.
      expect([after(acknowledged), after(acknowledged + 1)]).toContainEqual(found(wires[index].snapshot.view))
    }
  }
})
