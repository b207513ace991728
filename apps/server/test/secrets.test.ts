import { expect, test } from 'vitest'
import { ARVE, ERIK, openTable } from './harness'

/**
 * Plays a table on which one card is sealed and never turned over, and gives all that everyone else was sent.
 * `holder` is who seals Arve's card. The rest of the cast are listened to.
 */
async function overheard(holder, secret) {
  const table = await openTable()
  const { server, gm } = table
  const {
    code,
    gm: { watchPass },
  } = gm.view
  const sealer = holder === 'gm' ? gm : await table.player(ARVE)
  const [rival, heir] = [table.asPlayer(), table.asPlayer()]
  const others = [rival, heir, table.asSpectator(), ...(holder === 'gm' ? [] : [gm.credentials])]
  const wires = []
  const listen = async () => {
    for (const credentials of others) wires.push(await server.wire(credentials))
  }
  const transcript = []
  const writeDown = async () => {
    for (const wire of wires) await wire.ask('sync', -1)
    transcript.push(...wires.splice(0).map(({ heard }) => [...heard]))
  }

  await listen()
  await wires[0].send({ type: 'takeSeat', fighter: ERIK })
  await sealer.answer({ card: 'hold' }, ARVE)
  await sealer.answer(secret, ARVE)
  const prompt = sealer.prompt(ARVE).id
  await listen()
  for (const wire of wires) {
    for (const card of ['advance', 'hold', 'flee']) await wire.send({ type: 'answer', prompt, answer: { card } })
  }
  await table.adjust(ARVE, 'guard', 5)
  await writeDown()

  // Updates are numbered from an audience's arrival, so the twins must come back in the same order.
  for (const client of [gm, sealer]) client.line.down()
  await server.restart()
  for (const client of [gm, sealer]) {
    client.line.up()
    await client.caughtUp()
  }
  await listen()
  await gm.must({ type: 'freeSeat', fighter: ARVE })
  await wires[1].send({ type: 'takeSeat', fighter: ARVE })
  await table.adjust(ERIK, 'bodyPoints', 0)
  await listen()
  await gm.must({ type: 'closeFight', fight: 1 })
  await writeDown()

  return JSON.parse(JSON.stringify(transcript).replaceAll(code, 'CODE').replaceAll(watchPass, 'PASS'))
}

test.each(['player', 'gm'])(
  'P12 two tables that differ only in a %s’s sealed card send everyone else the same data',
  async (holder) => {
    const one = await overheard(holder, { card: 'hold', weapon: 'Broadsword' })
    const other = await overheard(holder, { card: 'retreat', weapon: 'Shield' })
    expect(JSON.stringify(one)).toContain('"sealed":true')
    expect(other).toEqual(one)
  },
)

test('P12 a sealed card is shown to its owner alone, until the cards turn over', async () => {
  const table = await openTable()
  const [arve, spectator] = [await table.player(ARVE), await table.spectator()]
  await arve.answer({ card: 'advance', weapon: 'Shield' })
  expect(arve.prompt().answer).toEqual({ 'card@f2': 'advance', 'weapon@f2': 'Shield' })
  expect((await spectator.caughtUp()).fight.waiting).toEqual([
    { fighter: ARVE, for: 'card', sealed: true },
    { fighter: ERIK, for: 'card', sealed: false },
  ])

  await table.gm.answer({ card: 'retreat' })
  await spectator.caughtUp()
  expect(spectator.state.fresh.events[0]).toMatchObject({ cards: ['advance', 'retreat'], weapons: ['Shield', 'Spear'] })
})

test('P12 changing a sealed card or standing orders sends nobody else anything', async () => {
  const table = await openTable()
  const arve = await table.player(ARVE)
  await arve.answer({ card: 'advance' })
  const { heard, ask, snapshot } = await table.server.wire(table.gm.credentials)
  await arve.answer({ card: 'retreat' })
  await arve.must({ type: 'giveOrders', fighter: ARVE, orders: { reaction: 'counter' } })
  await ask('sync', snapshot.n)
  expect(heard.map(([name]) => name)).toEqual(['snapshot', 'ack'])
})

test('P12 the library and the watch link are the GM’s, and a spectator is not told the code', async () => {
  const table = await openTable()
  const [player, spectator] = [await table.player(ARVE), await table.spectator()]
  expect(Object.keys(player.view).sort()).toEqual(['code', 'fight', 'name', 'roster'])
  expect(Object.keys(spectator.view).sort()).toEqual(['fight', 'name', 'roster'])
})
