import fc from 'fast-check'
import { expect, test } from 'vitest'
import { ARVE, anyAnswer, ERIK, openTable, pick, seededDraw, sheet } from './harness'

const STEPS = 240
const STEPS_PER_CHECK = 30

/** Something that the client's own screen offers, however far behind that is. */
function anyCommand(draw, client) {
  const { fight, gm } = client.view
  const fighter = pick(draw, [ARVE, ERIK])
  const prompt = client.prompt()
  if (prompt && draw(4) > 1) return { type: 'answer', prompt: prompt.id, answer: anyAnswer(draw, prompt) }
  if (!gm) {
    const orders = pick(draw, [{}, { action: 'attack' }, { reaction: 'counter' }])
    return pick(draw, [
      { type: 'takeSeat', fighter },
      { type: 'giveOrders', fighter, orders },
    ])
  }
  if (!fight)
    return pick(draw, [
      { type: 'passDays', days: 99 },
      { type: 'startFight', system: 'gard', fighters: [ARVE, ERIK] },
    ])
  if (fight.outcome) return { type: pick(draw, ['rematch', 'closeFight']), fight: fight.number }
  const rule = (ruling) => ({ type: 'rule', fight: fight.number, ruling })
  return pick(draw, [
    rule({ type: 'adjust', fighter, track: 'bodyPoints', to: draw(3) - 1 }),
    rule({ type: 'place', pair: [ARVE, ERIK], distance: pick(draw, ['sword', 'spear']) }),
    { type: 'freeSeat', fighter },
    { type: 'saveFighter', system: 'gard', sheet: sheet(`Thrall ${draw(99)}`) },
  ])
}

/** What a client has pieced together from updates must be what a newcomer is sent whole. */
async function expectRightViews({ server, gm }, clients) {
  for (const client of clients) await client.caughtUp()
  await gm.until(({ view }) => view.gm.spectators === 1)
  for (const client of clients) {
    const view = await client.caughtUp()
    const { snapshot, socket } = await server.wire(client.credentials)
    socket.disconnect()
    expect(view).toEqual(snapshot.view)
    expect(client.state.story).toEqual(snapshot.story)
  }
}

test.each(fc.sample(fc.noBias(fc.nat()), 4))(
  'P5 every client ends at its right view after drops, delays and restarts (seed %i)',
  async (seed) => {
    const draw = seededDraw(seed)
    const table = await openTable({ draw: seededDraw(seed + 1) })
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
      acks.push(actor.tries(anyCommand(draw, actor)))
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
    expect(results).not.toContain('server-fault')
    expect(results.filter((result) => result === 'ok').length).toBeGreaterThan(STEPS / 5)
  },
)
