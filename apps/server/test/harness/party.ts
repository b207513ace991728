import { loadedDice } from './dice'
import { openTable, sheet } from './table'

const POTION = { name: 'Potion', reach: 'ally', effect: 'heal', dice: '2d6', uses: 2, returns: 'never' }
export const CLUB = { name: 'Club', length: 'sword', skill: 'oneHanded', damage: '1d8' }

/** Two heroes on phones have killed one of two goblins, and the other has fled. Sigrid has lost 9 body points. */
export async function afterAnAmbush(goblinsOwn = {}) {
  const { draw, load } = loadedDice()
  const table = await openTable({ empty: true, draw })
  const { gm } = table
  const ids = {
    sigrid: await table.add(sheet('Sigrid')),
    eir: await table.add(sheet('Eir', { abilities: [POTION] })),
    goblin: await table.add(sheet('Goblin', { side: 'enemies', weapons: [CLUB], ...goblinsOwn })),
    lurker: await table.add(sheet('Lurker', { side: 'enemies' })),
  }
  const [sigrid, eir, spectator] = [
    await table.player(ids.sigrid),
    await table.player(ids.eir),
    await table.spectator(),
  ]
  const start = {
    type: 'startFight',
    system: 'gard',
    fighters: [ids.sigrid, ids.eir, ids.goblin],
    reserve: [ids.lurker],
    extras: { [ids.goblin]: 2 },
  }
  await gm.must(start)
  const [dead, fled] = Object.keys(gm.view.gm.library).slice(-2)
  await table.adjust(ids.sigrid, 'bodyPoints', 11)
  await gm.must(table.ruling({ type: 'declare', fighter: dead, status: 'dead' }))
  await gm.must(table.ruling({ type: 'declare', fighter: fled, status: 'fled' }))
  await gm.must({ type: 'closeFight', fight: 1 })
  return { table, gm, sigrid, eir, spectator, load, start, ids: { ...ids, dead, fled } }
}
