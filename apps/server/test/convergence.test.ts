import { LIMITS } from '@holmgang/protocol'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { ARVE, openTable, pick, seededDraw } from './harness'
import { anyCommand } from './harness/chance'

const STEPS = 240
const STEPS_PER_CHECK = 30

/** What a client has pieced together from updates must be what a newcomer is sent whole. */
async function expectRightViews({ server, gm }, clients) {
  for (const client of clients) await client.caughtUp()
  await gm.until(({ view }) => view.gm.spectators === 1)
  for (const client of clients) {
    const view = await client.caughtUp()
    const { snapshot, socket } = await server.wire(client.credentials)
    socket.disconnect()
    expect(view).toEqual(snapshot.view)
    expect(client.state.story.slice(-LIMITS.storyTail)).toEqual(snapshot.story)
  }
}

const SEEDS = fc.sample(fc.noBias(fc.nat()), 6)

test.each(SEEDS.map((seed, at) => [at % 2 ? 'battle' : 'duel', seed]))(
  'P5 every client ends at its right view after drops, delays, undo and restarts (a %s, seed %i)',
  async (kind, seed) => {
    const draw = seededDraw(seed)
    const table = await openTable({ kind, draw: seededDraw(seed + 1) })
    // A beat would come at a time of its own, which no seed could repeat.
    await table.gm.must({ type: 'setTempo', pace: 30_000, timer: 0 })
    const actors = [
      table.gm,
      await table.player(ARVE),
      await table.player(),
      await table.server.connect(table.gm.credentials),
    ]
    const clients = [...actors, await table.spectator()]
    const delayed = new Set()
    const acks = []

    for (let step = 1; step <= STEPS; step += 1) {
      const [actor, unlucky, luck] = [pick(draw, actors), pick(draw, clients), draw(60)]
      const command = anyCommand(draw, actor.view)
      acks.push(actor.tries(command).then((result) => (result === 'ok' ? command.type : `refused: ${result}`)))
      if (luck <= 4) unlucky.line.drop()
      else if (luck <= 8) delayed.add(unlucky) && unlucky.line[pick(draw, ['delayReplies', 'stall'])]()
      else if (luck <= 18) delayed.delete(unlucky) && unlucky.line.up()
      else if (luck === 19) await table.server.restart()
      else if (luck > 30 && !delayed.has(actor)) await acks.at(-1)

      if (step % STEPS_PER_CHECK > 0) continue
      for (const client of delayed) client.line.up()
      delayed.clear()
      await Promise.all(acks)
      await expectRightViews(table, clients)
    }

    const results = await Promise.all(acks)
    expect(results).not.toContain('refused: server-fault')
    expect(results).toContain('undo')
    expect(results.filter((result) => !result.startsWith('refused')).length).toBeGreaterThan(STEPS / 5)
  },
)
