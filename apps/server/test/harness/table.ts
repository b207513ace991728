import { makeKey } from '@holmgang/client'
import { expect } from 'vitest'
import { openServer } from './server'

/** The hero and the enemy of Gard's sample duel. */
export const ARVE = 'f1'
export const ERIK = 'f2'

export const sheet = (name, more = {}) => ({
  name,
  side: 'heroes',
  agility: 10,
  intelligence: 10,
  bodyPoints: 20,
  ...more,
})

/** A table with its GM connected. The sample duel is on it unless it is `empty`, and the server is new unless given. */
export async function openTable({ server: given, empty = false, ...serverOptions } = {}) {
  const server = given ?? (await openServer(serverOptions))
  const key = makeKey()
  const made = await server.post('/api/tables', { key, name: 'The holm', sample: empty ? undefined : 'gard' })
  expect(made.status).toBe(201)
  const gm = await server.connect({ role: 'gm', table: made.table, key })
  const { code } = gm.view

  const table = {
    id: made.table,
    server,
    gm,
    /** Credentials. Each player's are new. */
    asPlayer: () => ({ role: 'player', code, key: makeKey() }),
    asSpectator: () => ({ role: 'spectator', table: table.id, pass: gm.view.gm.watchPass }),

    /** A new phone, which takes the fighter's seat if one is named. */
    async player(fighter, options) {
      const player = await server.connect(table.asPlayer(), options)
      if (fighter) await player.must({ type: 'takeSeat', fighter })
      return player
    },
    spectator: () => server.connect(table.asSpectator()),

    /** Adds a sheet to the library, and gives its id. */
    async add(fighter) {
      await gm.must({ type: 'saveFighter', system: 'gard', sheet: fighter })
      return Object.keys(gm.view.gm.library).at(-1)
    },
    /** The command for a ruling in the fight that is on the table. */
    ruling: (ruling) => ({ type: 'rule', fight: gm.view.fight.number, ruling }),
    adjust: (fighter, track, to) => gm.must(table.ruling({ type: 'adjust', fighter, track, to })),
  }
  return table
}
