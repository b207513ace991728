import { makeKey } from '@holmgang/client'
import { LIMITS } from '@holmgang/protocol'
import { describe, expect, test } from 'vitest'
import { ARVE, bearer, from, lower, openServer, openTable, stalledUpload } from './harness'

const BEHIND_A_PROXY = { RATE_FACTOR: '1', TRUST_PROXY: '1' }
const make = (server, headers) => server.post('/api/tables', { key: makeKey(), name: 'Holm', sample: 'gard' }, headers)

describe('P13 a password', () => {
  const env = { TABLE_PASSWORD: 'Sköld 100%', RATE_FACTOR: '1' }
  const giving = (password) => ({ 'x-table-password': encodeURIComponent(password) })

  test('is needed to make or import a table, and not to join one', async () => {
    const archive = await (await openTable()).archive()
    const server = await openServer({ env })
    const bring = (headers) => server.post('/api/archives', archive, { ...bearer(makeKey()), ...headers })
    for (const headers of [{}, giving('Sköld')]) {
      for (const answer of [await make(server, headers), await bring(headers)])
        expect(answer).toMatchObject({ status: 403, refusal: { code: 'password-needed' } })
    }
    expect((await bring(giving(env.TABLE_PASSWORD))).status).toBe(201)
    const { code } = await make(server, giving(env.TABLE_PASSWORD))
    await (await server.connect({ role: 'player', code, key: makeKey() })).must({ type: 'takeSeat', fighter: ARVE })
  })

  test('cannot be guessed at length', async () => {
    const server = await openServer({ env })
    for (let guess = 0; guess < 20; guess += 1) await make(server, giving(`${guess}`))
    expect((await make(server, giving(env.TABLE_PASSWORD))).refusal.code).toBe('too-many-guesses')
  })
})

test('P23 IPv6 addresses are counted by their /64, and IPv4 ones each by itself however they are written', async () => {
  const server = await openServer({ env: BEHIND_A_PROXY })
  const guess = async (address) =>
    (await server.post('/api/fights', { role: 'player', code: 'BBBBB', key: makeKey() }, from(address))).refusal.code
  for (let count = 0; count < 100; count += 1)
    await Promise.all([guess(`2001:db8:0:1::${count}`), guess('::ffff:192.0.2.1')])
  const addresses = ['2001:db8::1:ffff:0:0:1', '192.0.2.1', '2001:db8:0:2::1', '::ffff:192.0.2.2']
  expect(await Promise.all(addresses.map(guess))).toEqual([
    'too-many-guesses',
    'too-many-guesses',
    'no-such-table',
    'no-such-table',
  ])
})

describe('P23 uploads', () => {
  test('are refused at once past an address’s share, and an idle one keeps nobody else out', async () => {
    const table = await openTable({ env: BEHIND_A_PROXY })
    const { server } = table
    const stalled = [stalledUpload(server, '192.0.2.1', 95e6, 1000), stalledUpload(server, '192.0.2.1', 95e6, 1000)]
    expect(await Promise.race(stalled)).toMatchObject({ status: 429, refusal: { code: 'too-many-uploads' } })
    const archive = JSON.stringify(await table.archive()).padEnd(100_000)
    expect((await server.post('/api/archives', archive, { ...bearer(makeKey()), ...from('192.0.2.2') })).status).toBe(
      201,
    )
    expect((await stalledUpload(server, '192.0.2.3', 101e6, 0)).status).toBe(413)
  })

  test('are bounded in all by what has come', async () => {
    lower('uploadBytes', 1e6)
    const server = await openServer({ env: BEHIND_A_PROXY })
    const stalled = [1, 2].map((host) => stalledUpload(server, `192.0.2.${host}`, 700_000, 600_000))
    expect((await Promise.race(stalled)).refusal.message).toContain('1 MB of uploads')
  })

  test('that stall are dropped, and their room is free again', async () => {
    lower('stalledSeconds', 0.05)
    const server = await openServer({ env: BEHIND_A_PROXY })
    for (const _ of [1, 2]) expect((await stalledUpload(server, '192.0.2.1', 95e6, 1000)).status).toBe(408)
  })

  test('of millions of tiny values are not parsed', async () => {
    const table = await openTable()
    const { status, refusal } = await table.post({
      type: 'addFighters',
      system: 'gard',
      sheets: Array(1_100_000).fill({}),
    })
    expect([status, refusal.message]).toEqual([400, 'a command has at most 2000000 values'])
  })
})

describe('P23 an archive', () => {
  const PAUSED = { notes: [{ type: 'paused', fighters: [] }], events: [] }
  async function withLog(log) {
    const table = await openTable()
    const archive = await table.archive()
    return { table, archive: { ...archive, fight: { ...archive.fight, log } } }
  }

  test.each([
    [400_000, `at most ${LIMITS.passages} passages`],
    [1000, 'a passage tells of something'],
  ])('of %i empty passages is refused', async (count, reason) => {
    const { table, archive } = await withLog(Array(count).fill({ events: [] }))
    expect((await table.server.post('/api/archives', archive, bearer(makeKey()))).refusal.message).toContain(reason)
  })

  test('whose one fight would fill a table gives a table that can be played on', async () => {
    lower('storedBytes', 100_000)
    const { table, archive } = await withLog(Array(1000).fill(PAUSED))
    const copy = await table.imported(archive)
    await copy.adjust(ARVE, 'guard', 3)
    expect(copy.gm.state.story.at(-1).number).toBe(1001)
  })
})
