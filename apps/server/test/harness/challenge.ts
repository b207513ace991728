import { makeKey } from '@holmgang/client'
import { expect } from 'vitest'
import { openServer } from './server'

/** The fighters of a match. */
export const MAKER = 'f1'
export const RIVAL = 'f2'

/** A table that is made with `wanted`, and its maker's phone. It is a challenge unless another kind is named. */
export async function openMatch({ server: given, draw, launch, ...wanted } = {}) {
  const server = given ?? (await openServer({ draw, launch }))
  const key = makeKey()
  const made = await server.post('/api/tables', { key, name: 'The holm', kind: 'challenge', ...wanted })
  expect(made).toMatchObject({ status: 201 })
  const asPlayer = () => ({ role: 'player', code: made.code, key: makeKey() })
  const maker = await server.connect({ ...asPlayer(), key })
  return { id: made.table, server, maker, asPlayer, player: () => server.connect(asPlayer()) }
}

/** A challenge that has been accepted. */
export async function openChallenge(wanted, pick) {
  const table = await openMatch(wanted)
  const rival = await table.player()
  await rival.must({ type: 'accept', pick })
  await table.maker.caughtUp()
  return { ...table, rival }
}

/** Both play a card, and see them turn over. */
export async function playRound({ maker, rival }, ours = 'hold', theirs = 'hold') {
  await maker.answer({ card: ours })
  await rival.answer({ card: theirs })
  await maker.caughtUp()
}
