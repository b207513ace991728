import { SYSTEM_IDS } from '@holmgang/rules'
import { describe, expect, test } from 'vitest'
import { ARVE, ERIK, lastFrameOf, namesIn, openTable, sheet } from './harness'

const close = (gm) => gm.must({ type: 'closeFight', fight: gm.view.fight.number })
const enemiesAt = ({ view }) => Object.values(view.roster).filter(({ side, status }) => side === 'enemies' && status)

/** The sample duel's enemy, renamed, three times over. */
async function threeGoblins(system = 'gard') {
  const table = await openTable({ system })
  const { gm } = table
  await close(gm)
  await gm.must({
    type: 'saveFighter',
    fighter: ERIK,
    system,
    sheet: { ...gm.view.gm.library[ERIK].sheet, name: 'Goblin' },
  })
  const lineup = { system, fighters: [ARVE, ERIK], extras: { [ERIK]: 3 } }
  async function win() {
    for (const { id } of enemiesAt(gm)) await gm.must(table.ruling({ type: 'declare', fighter: id, status: 'dead' }))
    expect(gm.view.fight.outcome).toEqual({ winner: 'heroes' })
  }
  return { table, gm, lineup, win, start: (more) => gm.must({ type: 'startFight', ...lineup, ...more }) }
}

describe.each(SYSTEM_IDS)('extras in %s', (system) => {
  test('are numbered copies, which are gone afterwards, so a won encounter can be started again', async () => {
    const { gm, lineup, win } = await threeGoblins(system)
    await gm.must({ type: 'saveEncounter', name: 'Ambush', ...lineup })
    const { library, encounters } = gm.view.gm
    const { name: _, ...saved } = encounters[0]
    for (const _week of [1, 2]) {
      await gm.must({ type: 'startFight', ...saved })
      expect(namesIn(gm).slice(1)).toEqual(['Goblin 1', 'Goblin 2', 'Goblin 3'])
      await win()
      await close(gm)
      expect(Object.keys(gm.view.gm.library)).toEqual([ARVE, ERIK])
      expect(gm.view.gm.library[ERIK]).toEqual(library[ERIK])
      expect(gm.view.gm.encounters).toEqual(encounters)
    }
  })

  test('come back for a rematch, travel in an archive, and stay in the replay', async () => {
    const { table, gm, start, win } = await threeGoblins(system)
    await start()
    await win()
    await gm.must({ type: 'rematch', fight: 2 })
    expect(enemiesAt(gm).map(({ status }) => status)).toEqual(['standing', 'standing', 'standing'])

    const copy = await table.imported(await table.archive())
    expect(namesIn(copy.gm)).toEqual(namesIn(gm))
    await close(copy.gm)
    expect(Object.keys(copy.gm.view.gm.library)).toEqual([ARVE, ERIK])
    const { roster } = lastFrameOf(await (await copy.spectator()).replay(2))
    expect(Object.values(roster).slice(1)).toMatchObject(
      [1, 2, 3].map((number) => ({ name: `Goblin ${number}`, status: 'dead', veiled: true })),
    )
  })
})

test('copies have their sheet’s autopilot, veil and orders, and none of its wounds', async () => {
  const { table, gm, start } = await threeGoblins()
  const wounded = { ...gm.view.gm.library[ERIK].sheet, wounds: 5, dead: true }
  await gm.must({ type: 'saveFighter', fighter: ERIK, system: 'gard', sheet: wounded })
  await table.control(ERIK, { pilot: 'fierce', veiled: false })
  await gm.must({ type: 'giveOrders', fighter: ERIK, orders: { reaction: 'defend' } })
  await start()
  expect(enemiesAt(gm)).toHaveLength(3)
  for (const { id, pilot, veiled, orders } of enemiesAt(gm)) {
    expect([pilot, veiled, orders]).toEqual(['fierce', undefined, { reaction: 'defend' }])
    expect(gm.view.gm.library[id].sheet).not.toHaveProperty('wounds')
  }
})

test('copies of a player’s fighter do not give the player’s orders away', async () => {
  const { table, gm, start } = await threeGoblins()
  const arve = await table.player(ARVE)
  await arve.must({ type: 'giveOrders', fighter: ARVE, orders: { reaction: 'defend' } })
  await start({ extras: { [ARVE]: 2 } })
  expect(namesIn(gm)).toEqual(expect.arrayContaining(['Arve 1', 'Arve 2']))
  expect(Object.values(gm.view.roster).flatMap(({ orders }) => orders ?? [])).toEqual([])
})

test('pairs get the copies in turn, on the side that their sheet was sent to, and one alone keeps its name', async () => {
  const { table, gm, start } = await threeGoblins()
  const [wolf, first] = [await table.add(sheet('Wolf')), await table.add(sheet('Wolf 1'))]
  await start({
    fighters: [ARVE, first, wolf, ERIK],
    extras: { [wolf]: 2, [ERIK]: 1 },
    sides: { [wolf]: 'enemies' },
    pairs: [{ between: [ARVE, wolf] }, { between: [first, wolf] }],
  })
  const pairs = Object.values(gm.view.fight.scene.subFights).flatMap((subFight) => subFight.pairs)
  expect(pairs.map(({ between }) => gm.view.roster[between[1]].name)).toEqual(['Wolf 2', 'Wolf 3'])
  expect(enemiesAt(gm).map(({ name }) => name)).toEqual(['Wolf 2', 'Wolf 3', 'Goblin'])
})

test('more than a fight holds are refused, and nobody is made', async () => {
  const { gm, lineup } = await threeGoblins()
  const { refusal } = await gm.send({ type: 'startFight', ...lineup, extras: { [ERIK]: 200 } })
  expect(refusal.message).toBe('extras: a fight has at most 200 fighters')
  expect(Object.keys(gm.view.gm.library)).toEqual([ARVE, ERIK])
})
