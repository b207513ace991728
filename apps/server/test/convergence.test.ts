import { LIMITS } from '@holmgang/protocol'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { ARVE, openChallenge, openTable, pick, seededDraw } from './harness'
import { anyCommand } from './harness/chance'

const STEPS = 240
const STEPS_PER_CHECK = 30

/** What a client has pieced together from updates must be what a newcomer is sent whole. */
async function expectRightViews({ server, gm }, clients) {
  for (const client of clients) await client.caughtUp()
  await gm?.until(({ view }) => view.gm.spectators === 1)
  for (const client of clients) {
    const { view, story, snapshot } = await besideNewcomer(server, client)
    expect(view).toEqual(snapshot.view)
    expect(story.slice(-LIMITS.storyTail)).toEqual(snapshot.story)
  }
}

/** A match's next bout begins at a time of its own. If that is between the two looks, they are taken again. */
async function besideNewcomer(server, client) {
  const view = await client.caughtUp()
  const { story } = client.state
  const { snapshot, socket } = await server.wire(client.credentials)
  socket.disconnect()
  await client.caughtUp()
  const hasGoneOn = client.state.story.at(-1)?.number !== story.at(-1)?.number
  return hasGoneOn ? besideNewcomer(server, client) : { view, story, snapshot }
}

async function withGm(kind, draw) {
  const table = await openTable({ kind, draw })
  // A beat would come at a time of its own, which no seed could repeat.
  await table.gm.must({ type: 'setTempo', pace: 30_000, timer: 0 })
  const actors = [
    table.gm,
    await table.player(ARVE),
    await table.player(),
    await table.server.connect(table.gm.credentials),
  ]
  return { table, actors, clients: [...actors, await table.spectator()] }
}

async function withNoGm(draw) {
  const table = await openChallenge({ draw })
  const actors = [table.maker, table.rival, await table.server.connect(table.rival.credentials)]
  return { table, actors, clients: [...actors, await table.player()] }
}

/** Gives the type of each command that was carried out, and the code of each that was refused. */
async function playRoughly(kind, seed) {
  const draw = seededDraw(seed)
  const dice = seededDraw(seed + 1)
  const { table, actors, clients } = await (kind === 'challenge' ? withNoGm(dice) : withGm(kind, dice))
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

  return Promise.all(acks)
}

const SEEDS = fc.sample(fc.noBias(fc.nat()), 4)

test.each([SEEDS.slice(0, 2), SEEDS.slice(2)])(
  'P5 every client ends at its right view after drops, delays, undo and restarts (seeds %i and %i)',
  async (one, other) => {
    const both = [await playRoughly('duel', one), await playRoughly('battle', other)]
    expect(both.flat()).toContain('undo')
    for (const results of both) {
      expect(results).not.toContain('refused: server-fault')
      expect(results.filter((result) => !result.startsWith('refused')).length).toBeGreaterThan(STEPS / 5)
    }
  },
)

test('P5 so does every phone at a challenge', async () => {
  const results = await playRoughly('challenge', SEEDS[0])
  expect(results).toEqual(expect.arrayContaining(['answer', 'ask', 'settleRequest']))
  expect(results).not.toContain('refused: server-fault')
})
