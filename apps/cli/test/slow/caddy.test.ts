import { once } from 'node:events'
import { Agent, request } from 'node:https'
import { createServer } from 'node:net'
import { text } from 'node:stream/consumers'
import { connect } from 'node:tls'
import { expect, onTestFinished, test } from 'vitest'
import { freePort } from '../../../../scripts/free-port.js'
import { built, openServer, openTable } from '../../../server/test/harness'
import { openClient } from '../../../server/test/harness/client'
import { openWire } from '../../../server/test/harness/wire'
import { startCaddy } from './support/caddy'
import { playDuel } from './support/playable'

/** The built server behind Caddy, with the settings of docs/public-server.md, and a table that is reached only through Caddy. */
async function openPublicTable(env) {
  const port = await freePort()
  const origin = `https://localhost:${port}`
  const server = await openServer({ launch: built, env: { PUBLIC_URL: origin, TRUST_PROXY: '1', ...env } })
  const caddy = await startCaddy({ httpsPort: port, upstream: new URL(server.origin).host })
  const agentAt = (localAddress) => new Agent({ ca: caddy.ca, family: 4, localAddress })

  async function ask(path, { body, ...options } = {}) {
    const [response] = await once(request(origin + path, { agent: agentAt(), ...options }).end(body), 'response')
    return { status: response.statusCode, headers: response.headers, body: await text(response) }
  }

  // The real client cannot be given a root certificate, so its WebSocket gets its TLS here.
  const tunnel = createServer((near) => {
    const far = connect({ host: '127.0.0.1', port, servername: 'localhost', ca: caddy.ca }).setNoDelay()
    near.on('error', () => far.destroy())
    far.on('error', () => near.destroy())
    near.once('data', (head) => {
      far.write(String(head).replace(/^host: .*$/im, `Host: localhost:${port}`))
      near.pipe(far).pipe(near)
    })
  })
  await once(tunnel.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void tunnel.close())

  const throughCaddy = {
    async post(path, body) {
      const headers = { 'content-type': 'application/json', origin }
      const answer = await ask(path, { method: 'POST', headers, body: JSON.stringify(body) })
      return { status: answer.status, ...JSON.parse(answer.body) }
    },
    connect: (credentials) => openClient({ origin: `http://127.0.0.1:${tunnel.address().port}` }, credentials),
  }
  const visit = (credentials, { from, headers, transport = 'websocket' }) =>
    openWire({ origin }, credentials, {
      agent: agentAt(from),
      extraHeaders: { origin, ...headers },
      transports: [transport],
    })
  return { server, caddy, ask, visit, table: await openTable({ server: throughCaddy }) }
}

test('P18 behind the shipped Caddyfile, pages come over HTTPS with HSTS, and a duel is played over WebSockets', async () => {
  const { caddy, ask, table } = await openPublicTable()
  const plain = await fetch(`http://localhost:${caddy.httpPort}/play/BCDFG`, { redirect: 'manual' })
  expect(plain.headers.get('location')).toMatch(/^https:\/\/localhost(:\d+)?\/play\/BCDFG$/)

  const page = await ask(`/play/${table.gm.view.code}`)
  expect(page).toMatchObject({ status: 200, headers: { 'strict-transport-security': 'max-age=31536000' } })
  expect((await ask(`/${page.body.match(/assets\/[\w.-]+\.js/)[0]}`)).status).toBe(200)
  expect(await playDuel(table)).toEqual({ winner: expect.stringMatching(/^(heroes|enemies)$/) })
})

test('P18 behind the shipped Caddyfile, the address that is counted is the visitor’s, whatever they claim', async () => {
  const { visit, table } = await openPublicTable({ RATE_FACTOR: '1' })
  const guess = async (options) => (await visit({ ...table.asPlayer(), code: 'AAAAA' }, options)).refusal.code
  for (let count = 0; count < 100; count += 1) expect(await guess({ from: '127.0.0.2' })).toBe('no-such-table')

  const claims = { 'x-forwarded-for': '127.0.0.3' }
  for (const transport of ['websocket', 'polling']) {
    expect(await guess({ from: '127.0.0.2', transport, headers: claims })).toBe('too-many-guesses')
    expect((await visit(table.asPlayer(), { from: '127.0.0.3', transport })).snapshot).toBeDefined()
  }
})

test('P18 while Holmgang is down Caddy says so, and logs no spectator’s pass', async () => {
  const { server, caddy, ask, table } = await openPublicTable()
  const { pass } = table.asSpectator()
  await server.stop()
  const answer = await ask(`/watch/${table.id}/${pass}`)
  expect(answer).toMatchObject({ status: 502, body: expect.stringContaining('not answering') })
  expect(await caddy.stop()).not.toContain(pass)
})
