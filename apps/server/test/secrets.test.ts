import { expect, test } from 'vitest'
import { ARVE, ERIK, eavesdrop, inMatch, openNight, openTable, phoneNamed, restartInOrder } from './harness'

/**
 * Plays a table on which one card is sealed and never turned over, and gives all that everyone else was sent.
 * `holder` is who seals Arve's card. The rest of the cast are listened to.
 */
async function overheard(holder, secret, gmActs = false) {
  const table = await openTable()
  const { server, gm } = table
  const sealer = holder === 'gm' ? gm : await server.connect(phoneNamed(table, 'sealer'))
  if (holder !== 'gm') await sealer.must({ type: 'takeSeat', fighter: ARVE })
  const others = [phoneNamed(table, 'rival'), phoneNamed(table, 'heir'), table.asSpectator()]
  const ear = eavesdrop(table, holder === 'gm' ? others : [...others, gm.credentials])

  const first = await ear.listen()
  await first[0].send({ type: 'takeSeat', fighter: ERIK })
  await sealer.answer({ card: 'hold' }, ARVE)
  await sealer.answer(secret, ARVE)
  const prompt = sealer.prompt(ARVE).id
  for (const wire of [...first, ...(await ear.listen())]) {
    // The GM's answer would count, and replace the secret.
    const cards = wire.snapshot.view.gm && !gmActs ? ['flee'] : ['advance', 'hold', 'flee']
    for (const card of cards) await wire.send({ type: 'answer', prompt, answer: { card } })
    await wire.send({ type: 'rollFor', prompt })
  }
  await table.adjust(ARVE, 'guard', 5)
  await ear.writeDown(await table.archive())

  await restartInOrder(server, [gm, sealer])
  const [, heir] = await ear.listen()
  await gm.must({ type: 'freeSeat', fighter: ARVE })
  await heir.send({ type: 'takeSeat', fighter: ARVE })
  await table.adjust(ERIK, 'bodyPoints', 0)
  await ear.listen()
  await ear.writeDown(await table.archive())
  await ear.listen()
  await gm.must({ type: 'closeFight', fight: 1 })
  await ear.writeDown()
  return ear.transcript
}

test.each([
  ['a player’s sealed card', 'player', false],
  ['the GM’s sealed card', 'gm', false],
  ['the sealed card of a player whom the GM then acts for', 'player', true],
])('P12 two tables that differ only in %s send everyone else the same data', async (_, holder, gmActs) => {
  const one = await overheard(holder, { card: 'hold', weapon: 'Broadsword' }, gmActs)
  const other = await overheard(holder, { card: 'retreat', weapon: 'Shield' }, gmActs)
  expect(JSON.stringify(one)).toContain('"sealed":true')
  expect(JSON.stringify(one).includes('actedFor')).toBe(gmActs)
  expect(other).toEqual(one)
})

/** A club night at which one phone predicts and one card is sealed, and all that the rest are sent before each is shown. */
async function overheardAtNight(predicted, card) {
  const night = await openNight(['Åsa', 'Bo', 'Cia', 'Dan'])
  await night.start()
  const [first, second] = await night.begun()
  const [prophet, other] = night.phones.filter(({ view }) => !inMatch(view))
  const audiences = [night.host, second, other].map(({ credentials }) => credentials)
  const ear = eavesdrop(night, [...audiences, night.asSpectator()])
  const predict = (phone) => prophet.must({ type: 'predict', fight: 1, winner: phone.view.phone.entrant })

  await ear.listen()
  await predict([first, second][predicted])
  await ear.listen()
  await ear.writeDown(await night.archive())
  await predict(first)
  await ear.listen()
  await first.answer({ card })
  await ear.listen()
  await ear.writeDown(await night.archive())
  return ear.transcript
}

test('P12 at a club night, nobody is sent an open prediction or a sealed card, not even the host', async () => {
  const one = await overheardAtNight(0, 'hold')
  expect(JSON.stringify(one)).toContain('"predicting":1')
  expect(await overheardAtNight(1, 'advance')).toEqual(one)
})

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
  expect(Object.keys(player.view).sort()).toEqual([
    'backdrop',
    'code',
    'fight',
    'name',
    'odds',
    'phone',
    'rolls',
    'roster',
    'system',
  ])
  expect(Object.keys(spectator.view).sort()).toEqual(['backdrop', 'fight', 'name', 'odds', 'rolls', 'roster', 'system'])
})
