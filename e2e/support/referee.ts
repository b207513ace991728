import { Link, makeKey } from '@holmgang/client'
import { expect } from './test'

/** A new table, and a GM at it who needs no browser. */
export async function refereed(server, wanted = {}) {
  const key = makeKey()
  const how = { method: 'POST', headers: { 'content-type': 'application/json' } }
  const made = await fetch(`${server.url}api/tables`, {
    ...how,
    body: JSON.stringify({ key, name: 'The holm', ...wanted }),
  })
  const { table, code } = await made.json()
  const gm = new Link({ url: server.url, credentials: { role: 'gm', table, key }, onChange() {} })
  server.clients.push(gm)
  await expect.poll(() => gm.state.status).toBe('live')
  const watching = `${table}/${gm.state.view.gm.watchPass}`
  const must = async (command) => expect(await gm.send(command)).toEqual({ ok: true })
  return {
    gm,
    must,
    rule: (ruling) => must({ type: 'rule', fight: gm.state.view.fight.number, ruling }),
    gmLink: `${server.url}gm/${table}#${key}`,
    playerLink: `${server.url}play/${code}`,
    watchLink: `${server.url}watch/${watching}`,
    overlayLink: `${server.url}overlay/${watching}`,
    replayLink: `${server.url}replay/${watching}/1`,
  }
}
