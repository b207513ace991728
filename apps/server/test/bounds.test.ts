import { PROTOCOL_VERSION } from '@holmgang/protocol'
import { Manager } from 'socket.io-client'
import { expect, onTestFinished, test } from 'vitest'
import { ARVE, bearer, built, lower, openTable, sheet } from './harness'
import { openLine } from './harness/line'
import { openWire } from './harness/wire'

/** A connection that has not asked to be let in. */
async function openSilent({ origin }) {
  const manager = new Manager(origin, { transports: ['websocket'], reconnection: false })
  onTestFinished(() => void manager.engine.close())
  await new Promise((opened) => manager.once('open', opened))
  return manager
}

test('P21 a reader that stops reading is dropped while the others play on, and resyncs', async () => {
  const table = await openTable({ empty: true })
  const [arve, slow] = [
    await table.player(await table.add(sheet('Arve'))),
    await table.server.connect(table.gm.credentials),
  ]
  const wire = await table.server.wire(table.gm.credentials)
  const statuses = []
  const dropped = slow.until(({ status }) => statuses.push(status) && status === 'offline')
  slow.line.delayReplies()
  // Enough to fill the network's own buffers, and then the server's allowance.
  const note = (count) => String(count % 10).repeat(5) + '😀'.repeat(4990)
  const last = 1200
  for (let count = 1; count <= last; count += 1)
    await wire.send({ type: 'noteFighter', fighter: ARVE, note: note(count) })
  await arve.must({ type: 'roll', expression: 'd20' })

  slow.line.up()
  await dropped
  expect((await slow.caughtUp()).gm.library[ARVE].note).toBe(note(last))
  expect(statuses.length).toBeLessThan(last)
})

test('P21 a large archive is checked, stored and exported whole, while another table plays on', async () => {
  const table = await openTable({ launch: built })
  await table.adjust(ARVE, 'guard', 3)
  const small = await table.archive()
  const passage = (to) => ({ events: [{ event: { ...small.fight.log[0].events[0].event, to } }] })
  const large = { ...small, fight: { ...small.fight, log: Array.from({ length: 20_001 }, (_, to) => passage(to)) } }

  let copy = null
  const importing = table.imported(large).then((made) => (copy = made))
  let commands = 0
  while (!copy) await table.adjust(ARVE, 'guard', ++commands % 30)
  await importing
  expect(commands).toBeGreaterThan(10)
  expect((await copy.archive()).fight.log).toEqual(large.fight.log)
  await copy.adjust(ARVE, 'guard', 9)
  expect(copy.gm.state.fresh.number).toBe(20_002)

  large.fight.log[20_000] = passage('many')
  const { refusal } = await table.server.post('/api/archives', large, bearer(table.gm.credentials.key))
  expect(refusal.message).toContain('fight.log[20000]')
})

test('P21 a table that has stored its fill takes no more, but can be exported to a new one', async () => {
  lower('storedBytes', 64_000)
  const table = await openTable()
  const noting = { type: 'noteFighter', fighter: ARVE, note: 'x'.repeat(10_000) }
  const fills = async ({ gm }) => {
    let count = 0
    while ((await gm.tries(noting)) === 'ok') count += 1
    return count
  }
  expect(await fills(table)).toBe(6)
  await table.server.restart()
  expect((await table.gm.send(noting)).refusal).toEqual({
    code: 'storage-full',
    message: expect.stringContaining('MB'),
  })
  expect(await fills(await table.imported(await table.archive()))).toBeGreaterThan(3)
  const removal = { method: 'DELETE', headers: bearer(table.gm.credentials.key) }
  expect((await fetch(`${table.server.origin}/api/tables/${table.id}`, removal)).status).toBe(200)
})

test('P21 one address has only so many connections, and gets more as some close', async () => {
  lower('connectionsPerAddress', 10)
  const table = await openTable({ env: { RATE_FACTOR: '1' } })
  const watch = () => table.server.wire(table.asSpectator())
  const wires = []
  while (wires.length < 9) wires.push(await watch())
  const refused = await watch()
  expect([...wires, refused].flatMap(({ refusal }) => refusal?.code ?? [])).toEqual(['too-many-connections'])

  for (const { socket } of [refused, ...wires]) socket.disconnect()
  await table.gm.until(({ view }) => view.gm.spectators === 0)
  expect((await watch()).refusal).toBeUndefined()
})

test('P21 a connection is let in once, however often it asks', async () => {
  const table = await openTable()
  const manager = await openSilent(table.server)
  const closed = new Promise((resolve) => manager.once('close', () => resolve('closed')))
  let snapshots = 0
  const letInTwice = new Promise((resolve) =>
    manager.on('packet', ({ data }) => data?.[0] === 'snapshot' && ++snapshots > 1 && resolve('let in twice')),
  )
  const asking = `0${JSON.stringify({ version: PROTOCOL_VERSION, ...table.asSpectator() })}`
  for (let count = 0; count < 20; count += 1) manager.engine.write(asking)
  expect(await Promise.race([closed, letInTwice])).toBe('closed')
  await table.gm.until(({ view }) => view.gm.spectators === 0)
})

test('P21 a burst of requests for a snapshot is answered together', async () => {
  const table = await openTable()
  const wire = await table.server.wire(table.gm.credentials)
  await Promise.all(Array.from({ length: 50 }, () => wire.ask('sync', -1)))
  const snapshots = wire.heard.filter(([name]) => name === 'snapshot').length
  expect(snapshots).toBeGreaterThan(1)
  expect(snapshots).toBeLessThan(10)
})

test('P21 a reader that stops reading is dropped after a few messages, if they are large', async () => {
  const table = await openTable()
  for (let count = 0; count < 50; count += 1) {
    const fighter = await table.add(sheet(`Extra ${count}`))
    await table.gm.must({ type: 'noteFighter', fighter, note: 'x'.repeat(10_000) })
  }
  const line = await openLine(table.server)
  onTestFinished(line.close)
  const wire = await openWire({ origin: line.url }, table.gm.credentials)
  line.delayReplies()
  for (let count = 0; count < 100; count += 1) {
    wire.socket.emit('sync', -1)
    await table.gm.must({ type: 'noteFighter', fighter: ARVE, note: '' })
  }
  line.up()
  await expect(wire.ask('addresses')).rejects.toThrow('disconnected')
})

test('P21 far past the limit of one address, a connection is hung up on unheard', async () => {
  lower('connectionsPerAddress', 10)
  const table = await openTable({ env: { RATE_FACTOR: '1' } })
  for (let count = 0; count < 10; count += 1) await openSilent(table.server)
  expect((await table.server.wire(table.asSpectator())).refusal.code).toBe('closed')
})
