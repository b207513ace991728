import { SYSTEM_IDS, systemNamed } from '@holmgang/rules'
import { expect, test } from 'vitest'
import { lastFrameOf, openTable } from './harness'

/** Three heroes, of whom the second starts against the first, and the third waits to join the second. */
async function heroesDuel(system = 'gard') {
  const table = await openTable({ empty: true })
  const [hero] = systemNamed(system).samples.duel.fighters
  await table.gm.must({
    type: 'addFighters',
    system,
    sheets: ['Åsa', 'Tyra', 'Runa'].map((name) => ({ ...hero, name })),
  })
  const lineup = { system, fighters: ['f1', 'f2'], reserve: ['f3'], sides: { f2: 'enemies', f3: 'enemies' } }
  await table.gm.must({ type: 'saveEncounter', name: 'A quarrel', ...lineup })
  await table.gm.must({ type: 'startFight', ...lineup })
  return table
}

const sidesIn = (record) => Object.values(record).map((one) => (one.sheet ?? one).side)

test.each(SYSTEM_IDS)('%s: two heroes can duel, unveiled, and their sheets stay heroes’', async (system) => {
  const table = await heroesDuel(system)
  const { gm } = table
  await gm.must({ type: 'bringIn', fight: 1, fighter: 'f3' })
  const { roster, fight } = (await table.spectator()).view
  expect([sidesIn(roster), sidesIn(fight.scene.fighters)]).toEqual(Array(2).fill(['heroes', 'enemies', 'enemies']))
  expect(roster.f2.veiled).toBeUndefined()

  await gm.must({ type: 'closeFight', fight: 1 })
  expect([sidesIn(gm.view.gm.library), sidesIn(gm.view.roster)]).toEqual(Array(2).fill(['heroes', 'heroes', 'heroes']))
})

test('the sides last into a rematch, a replay and an archive', async () => {
  const table = await heroesDuel()
  await table.adjust('f1', 'bodyPoints', 0)
  await table.gm.must({ type: 'rematch', fight: 1 })
  const copy = await table.imported(await table.archive())
  for (const each of [table, copy]) {
    const spectator = await each.spectator()
    expect(sidesIn(spectator.view.roster)).toEqual(['heroes', 'enemies'])
    expect(lastFrameOf(await spectator.replay(1)).scene.fighters.f2.known.sheet.name).toBe('Tyra')
    expect(each.gm.view.gm.encounters[0].sides).toEqual({ f2: 'enemies', f3: 'enemies' })
  }
})

test('P12 an enemy who fights for the heroes stays veiled', async () => {
  const table = await openTable()
  await table.gm.must({ type: 'closeFight', fight: 1 })
  await table.gm.must({
    type: 'startFight',
    system: 'gard',
    fighters: ['f1', 'f2'],
    sides: { f1: 'enemies', f2: 'heroes' },
  })
  const spectator = await table.spectator()
  const known = ({ fighters }) => Object.values(fighters).map((one) => 'known' in one)
  expect([known(spectator.view.fight.scene), known(lastFrameOf(await spectator.replay(2)).scene)]).toEqual(
    Array(2).fill([true, false]),
  )
})
