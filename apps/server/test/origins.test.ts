import { makeKey } from '@holmgang/client'
import { expect, test } from 'vitest'
import { openTable } from './harness'

/** Whether a page that sends these headers gets in, by each of the three ways. */
async function admits({ server, gm }, headers) {
  const made = await server.post('/api/tables', { key: makeKey(), name: 'Another' }, headers)
  const socket = (transport) => server.wire(gm.credentials, { transports: [transport], extraHeaders: headers })
  return [made.status === 201, 'snapshot' in (await socket('websocket')), 'snapshot' in (await socket('polling'))]
}
const [ALWAYS, NEVER] = [true, false].map((admitted) => [admitted, admitted, admitted])

test.each([
  { origin: 'https://other.example' },
  { origin: 'http://127.0.0.1:1' },
  { origin: 'null' },
  { origin: 'https://other.example', 'x-forwarded-host': 'other.example' },
  { 'sec-fetch-site': 'cross-site' },
  { 'sec-fetch-site': 'same-site' },
])('P13 another origin’s page is refused: %j', async (headers) => {
  expect(await admits(await openTable(), headers)).toEqual(NEVER)
})

test('P13 the server’s own pages are let in', async () => {
  const table = await openTable({ env: { PUBLIC_URL: 'https://duel.example' } })
  expect(await admits(table, { origin: table.server.origin })).toEqual(ALWAYS)
  expect(await admits(table, { origin: 'https://duel.example' })).toEqual(ALWAYS)
  expect(await admits(table, { 'sec-fetch-site': 'same-origin' })).toEqual(ALWAYS)
})

test('P13 a trusted proxy says which host the page came from', async () => {
  const table = await openTable({ env: { TRUST_PROXY: '1' } })
  const forwarded = { 'x-forwarded-host': 'duel.example' }
  expect(await admits(table, { ...forwarded, origin: 'https://duel.example' })).toEqual(ALWAYS)
  expect(await admits(table, { ...forwarded, origin: 'https://other.example' })).toEqual(NEVER)
})
