import { once } from 'node:events'
import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { startServer } from '../../harness/server.js'
import { seated } from '../../harness/table.js'
import { show } from '../duel.js'
import { dial } from '../socket.js'

/** In the order of a table's clients. The rest are spectators. */
const AUDIENCES = ['first', 'second', 'gm']

let tablesMade = 0

/** Its database is beside Holmgang's, so that both wait for the same disk. */
export const start = ({ scratch }) =>
  startServer(new URL('server.js', import.meta.url), { DATA_DIR: mkdtempSync(join(scratch, 'data-')) })

export function open([{ origin }], spectators) {
  const table = `table-${++tablesMade}`
  return seated(spectators, async (_, heard, place) => {
    const { socket, ...line } = dial(origin, { table, audience: AUDIENCES[place] ?? 'spectators' })
    async function play(card) {
      const { ok } = await socket.emitWithAck('card', card)
      if (!ok) throw new Error(`${card} was refused`)
    }
    const client = { ...line, play }
    socket.on('view', (view) => {
      show(client, view)
      heard(client)
    })
    await once(socket, 'view')
    return client
  })
}
