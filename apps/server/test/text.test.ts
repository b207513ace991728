import { expect, test } from 'vitest'
import { openTable, sheet } from './harness'

test.each([
  '__proto__',
  'constructor',
  '<img src=x onerror=alert(1)>',
  "'); DROP TABLE commits; --",
  '{{name}} $t(x) %s $& \\u0000 "',
  'Åsa Ærø-Sjöström',
  'A\u030asa ⚔️ 𐌰',
])('P14 %s comes back exact as the name of a table, a fighter and a weapon', async (name) => {
  const table = await openTable({ empty: true })
  const { gm, server } = table
  const weapons = ['Seax', name].map((each) => ({ name: each, length: 'sword', skill: 'oneHanded', damage: '1d6' }))
  const hero = await table.add(sheet(name, { weapons }))
  const enemy = await table.add(sheet(name, { side: 'enemies' }))
  const player = await table.player(hero)
  await gm.must({ type: 'renameTable', name })
  await gm.must({ type: 'startFight', system: 'gard', fighters: [hero, enemy] })
  await gm.answer({ card: 'hold' })
  await player.answer({ card: 'hold', weapon: name })

  const namesIn = ({ view, story }) => [
    view.name,
    view.roster[hero].name,
    view.fight.scene.fighters[enemy].name,
    view.fight.scene.fighters[hero].weapons[1].name,
    story[0].events[0].weapons[0],
  ]
  expect(namesIn(player.state)).toEqual(Array(5).fill(name))
  await server.restart()
  expect(namesIn((await server.wire(player.credentials)).snapshot)).toEqual(Array(5).fill(name))
})

test('P14 a name that is blank, or could repaint a terminal, is refused', async () => {
  const { gm } = await openTable()
  for (const name of ['', '   ', 'red\u001b[31m', 'two\nlines', 'half \ud83d']) {
    expect(await gm.tries({ type: 'renameTable', name }), name).toBe('invalid')
  }
})
