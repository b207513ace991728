import { EventEmitter, once } from 'node:events'
import { createConnection, createServer } from 'node:net'
import { expect, inject, onTestFinished, test, vi } from 'vitest'
import { freePort } from '../../../../scripts/free-port.js'
import { startPostgres } from '../../../../scripts/postgres.js'
import { StartError } from '../../src'
import { openLine } from '../../src/cluster/line'
import { connect } from '../../src/store/pool'
import { askPostgres, built, freshStore, openTable, tempFolder } from '../harness'

/** Stands in front of the database. Each connection is held until the test lets it through, or ends it. */
async function openGate(url) {
  const sockets = []
  const gate = createServer((near) => sockets.push(near.on('error', () => {})))
  await once(gate.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => {
    gate.close()
    for (const socket of sockets) socket.destroy()
  })
  function pass(near) {
    const far = createConnection(Number(new URL(url).port), '127.0.0.1').on('error', () => near.destroy())
    near.pipe(far).pipe(near)
    near.on('close', () => far.destroy())
  }
  return {
    url: Object.assign(new URL(url), { port: gate.address().port }).href,
    async holding(count) {
      while (sockets.length < count) await once(gate, 'connection')
      return sockets
    },
    open({ dropsHeld = false } = {}) {
      for (const near of sockets) dropsHeld ? near.destroy() : pass(near)
      gate.on('connection', pass)
    },
  }
}

/** Starts to connect. `told` gives the first thing that the host is told. */
function connecting(url) {
  const host = new EventEmitter()
  const told = once(host, 'told').then(([text]) => text)
  const connected = connect(url, 1, { tell: (text) => host.emit('told', text) }).then(({ pool }) => {
    onTestFinished(pool.close)
    return pool
  })
  return { told: Promise.race([told, connected]), connected }
}

const expectToAnswer = async (client) => expect((await client.query('SELECT 1 AS one')).rows).toEqual([{ one: 1 }])

test('P24 a server that starts before its database says that it waits, and then serves', async () => {
  const postgres = await startPostgres(['--fsync=off'])
  onTestFinished(postgres.stop)
  await postgres.crash()
  let waking = null
  const launch = ({ print, ...options }) =>
    built({
      ...options,
      print(text) {
        print(text)
        if (text.includes('Waiting')) waking ??= postgres.start()
      },
    })
  const table = await openTable({ store: { DATABASE_URL: postgres.url }, launch })
  await waking
  expect(table.server.output.match(/^Waiting.*/gm)).toEqual([
    expect.stringMatching(/^Waiting up to 60 seconds for PostgreSQL at 127.0.0.1:\d+\/postgres: .*ECONNREFUSED/),
  ])
})

test('P24 a database that is starting up is waited for', async () => {
  const postgres = await startPostgres(['--fsync=off', '--hot_standby=off'])
  onTestFinished(postgres.stop)
  // A standby that takes no readers answers as one in recovery does, for as long as the test likes.
  await askPostgres(postgres.url, "COPY (SELECT) TO PROGRAM 'cat > standby.signal'")
  await postgres.crash()
  await postgres.start('entering standby mode')
  const { told, connected } = connecting(postgres.url)
  expect(await told).toMatch(/^Waiting .*: the database system is (starting up|not .*accepting connections)/)
  postgres.promote()
  await expectToAnswer(await connected)
})

test('P24 a proxy that hangs up while its database wakes is tried again', async () => {
  const gate = await openGate(inject('postgres'))
  const { told, connected } = connecting(gate.url)
  await gate.holding(1)
  gate.open({ dropsHeld: true })
  expect(await told).toMatch(/^Waiting /)
  await expectToAnswer(await connected)
})

test('P24 a database that takes ten seconds to accept is waited for, by the store and by the cluster', async () => {
  const gate = await openGate((await freshStore()).DATABASE_URL)
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => void vi.useRealTimers())
  const { told, connected } = connecting(gate.url)
  const line = openLine(gate.url)
  onTestFinished(line.close)
  const answered = Promise.all(
    [connected, line.pool, line.pool.connect()].map(async (one) => expectToAnswer(await one)),
  )
  await gate.holding(3)
  vi.advanceTimersByTime(10_000)
  gate.open()
  await answered
  expect(await told).toMatch(/^Waiting .*: no answer yet/)
})

test.each([
  ['refuses connections', async () => `postgres://holmgang@127.0.0.1:${await freePort()}/postgres?`, /ECONNREFUSED/],
  ['has no socket', async () => `postgres:///postgres?host=${tempFolder()}&`, /ENOENT/],
  ['never answers', async () => `${(await openGate(inject('postgres'))).url}?`, /timeout/],
])('P24 the wait for a database that %s ends after connect_timeout', async (_, address, reason) => {
  const error = await connect(`${await address()}connect_timeout=1`, 1, { tell() {} }).catch((error) => error)
  expect(error).toBeInstanceOf(StartError)
  expect(error.message).toMatch(reason)
  expect(error.message).toMatch(/^Gave up on PostgreSQL at .* after 1 second: .*Check that it runs/)
})
