import { expect, test } from 'vitest'
import { newCode } from '../src/table/keys'
import { ARVE, openTable } from './harness'

const NO_CODE = 'AAAAA'

async function guessWrong(table, times, options) {
  const guesses = Array.from({ length: times }, () =>
    table.server.wire({ ...table.asPlayer(), code: NO_CODE }, options),
  )
  return new Set((await Promise.all(guesses)).map(({ refusal }) => refusal.code))
}

test('P19 codes are five consonants', () => {
  for (const code of Array.from({ length: 200 }, newCode)) expect(code).toMatch(/^[B-DF-HJ-NP-TV-XZ]{5}$/)
})

test('P19 a wrong code is refused, and then the right one works in any case and with stray spaces', async () => {
  const table = await openTable()
  const player = table.asPlayer()
  const wrong = await table.server.connect({ ...player, code: NO_CODE })
  expect(wrong.state.refusal.code).toBe('no-such-table')

  const typed = ` ${player.code.slice(0, 2).toLowerCase()} ${player.code.slice(2)} `
  expect((await table.server.connect({ ...player, code: typed })).view.code).toBe(player.code)
})

test('after 100 wrong codes an address learns nothing more, yet its seated players and its GM get in', async () => {
  const table = await openTable({ env: { RATE_FACTOR: '1' } })
  const arve = await table.player(ARVE)
  expect(await guessWrong(table, 100)).toEqual(new Set(['no-such-table']))

  const refusalOf = async (credentials) => (await table.server.wire(credentials)).refusal
  const forWrong = await refusalOf({ ...table.asPlayer(), code: NO_CODE })
  expect(forWrong.code).toBe('too-many-guesses')
  expect(await refusalOf(table.asPlayer())).toEqual(forWrong)
  expect(await refusalOf(arve.credentials)).toBeUndefined()
  expect(await refusalOf(table.gm.credentials)).toBeUndefined()
})

test.each([
  ['is believed from a trusted proxy', { TRUST_PROXY: 'loopback' }, 'no-such-table'],
  ['is otherwise ignored', {}, 'too-many-guesses'],
])('a guesser’s forwarded address %s', async (_, env, forNeighbour) => {
  const table = await openTable({ env: { RATE_FACTOR: '1', ...env } })
  const from = (address) => ({ extraHeaders: { 'x-forwarded-for': address } })
  expect(await guessWrong(table, 101, from('192.0.2.1'))).toContain('too-many-guesses')
  expect(await guessWrong(table, 1, from('192.0.2.2'))).toEqual(new Set([forNeighbour]))
})
