import { expect, test } from 'vitest'
import { ARVE, openTable, sheet } from './harness'

const TEXTS = [
  '=1+1',
  '[/OOC]',
  '__proto__',
  'constructor',
  '<img src=x onerror=alert(1)>',
  "'); DROP TABLE commits; --",
  '{{name}} $t(x) %s $& \\u0000 "',
  'Åsa Ærø-Sjöström',
  'A\u030asa ⚔️ 𐌰',
]

test.each(TEXTS)('P14 %s comes back exact as the name of a table, a fighter and a weapon', async (name) => {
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

test.each(TEXTS)('P14 %s comes back exact in a note, a request, a label and an encounter’s name', async (name) => {
  const table = await openTable()
  const { gm, server } = table
  const arve = await table.player(ARVE)
  const text = `${name}\n\t${name}`
  await gm.must({ type: 'noteFighter', fighter: ARVE, note: text })
  await gm.must({ type: 'saveEncounter', name, system: 'gard', fighters: [ARVE] })
  await gm.must(table.ruling({ type: 'modify', fighter: ARVE, value: 1, label: name }))
  await arve.must({ type: 'ask', fight: 1, fighter: ARVE, request: { type: 'words', text } })

  const textsIn = ({ view, story }) => [
    view.gm.library[ARVE].note,
    story[1].notes[0].request.text,
    view.gm.encounters[0].name,
    view.fight.scene.fighters[ARVE].known.modifiers[0].label,
    story[0].events[0].modifier.label,
  ]
  const exact = [text, text, name, name, name]
  expect((await gm.caughtUp()).fight.requests[ARVE].text).toBe(text)
  expect(textsIn(gm.state)).toEqual(exact)
  await server.restart()
  expect(textsIn((await server.wire(gm.credentials)).snapshot)).toEqual(exact)
  expect(textsIn((await table.imported(await table.archive())).gm.state)).toEqual(exact)
})

test('P14 a note or a request with half a character is refused', async () => {
  const table = await openTable()
  const [arve, text] = [await table.player(ARVE), 'half \ud83d']
  expect(await table.gm.tries({ type: 'noteFighter', fighter: ARVE, note: text })).toBe('invalid')
  expect(await arve.tries({ type: 'ask', fight: 1, fighter: ARVE, request: { type: 'words', text } })).toBe('invalid')
})

test('P14 a name that is blank, or could repaint a terminal, is refused', async () => {
  const { gm } = await openTable()
  for (const name of ['', '   ', 'red\u001b[31m', 'two\nlines', 'half \ud83d']) {
    expect(await gm.tries({ type: 'renameTable', name }), name).toBe('invalid')
  }
})
