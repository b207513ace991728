import { describe, expect, test } from 'vitest'
import { ARVE, ERIK, openTable, sheet } from './harness'

const arveIs =
  (player) =>
  ({ view }) =>
    view.roster[ARVE].player === player

describe('P4 the seat outlives the connection', () => {
  test('through one sleep after another, and the GM sees each', async () => {
    const table = await openTable()
    const arve = await table.player(ARVE)
    await arve.answer({ card: 'advance' })
    for (const guard of [20, 10, 5]) {
      arve.line.down()
      await table.gm.until(arveIs('asleep'))
      await table.adjust(ARVE, 'guard', guard)
      arve.line.up()
      await table.gm.until(arveIs('phone'))

      const { roster, fight } = await arve.caughtUp()
      expect(roster[ARVE].player).toBe('you')
      expect(fight.scene.fighters[ARVE].guard.now).toBe(guard)
      expect(arve.prompt().answer).toMatchObject({ 'card@f2': 'advance' })
    }
  })

  test('when the phone wakes to a dead connection that looks open', async () => {
    const table = await openTable()
    const arve = await table.player(ARVE, { patience: 250 })
    arve.line.stall()
    await table.adjust(ARVE, 'guard', 7)
    arve.link.probe()
    const { view } = await arve.until((state) => state.view.fight.scene.fighters[ARVE].guard.now === 7)
    expect(view.roster[ARVE].player).toBe('you')
  })

  test('through a reload, with nobody else at the table', async () => {
    const table = await openTable()
    const arve = await table.player(ARVE)
    await arve.answer({ card: 'hold' })
    for (const client of [table.gm, arve]) client.close()
    expect((await table.server.connect(arve.credentials)).view).toEqual(arve.view)
  })

  test('in two tabs, which both play it, and either may close', async () => {
    const table = await openTable()
    const first = await table.player(ARVE)
    const second = await table.server.connect(first.credentials)
    await second.answer({ card: 'retreat' })
    expect(await first.caughtUp()).toEqual(second.view)

    second.close()
    await first.answer({ card: 'hold' })
    expect((await table.gm.caughtUp()).roster[ARVE].player).toBe('phone')
  })

  test('beside the GM’s page in one browser, even under one key', async () => {
    const table = await openTable()
    const arve = await table.server.connect({ ...table.asPlayer(), key: table.gm.credentials.key })
    await arve.must({ type: 'takeSeat', fighter: ARVE })
    expect(arve.view.gm).toBeUndefined()
    expect(arve.view.fight.prompts.map(({ fighter }) => fighter)).toEqual([ARVE])
    expect((await table.gm.caughtUp()).fight.prompts.map(({ fighter }) => fighter)).toEqual([ERIK])
  })
})

test('P20 the GM frees an absent player’s seat, and plays it or hands it to another phone', async () => {
  const table = await openTable()
  const absent = await table.player(ARVE)
  absent.line.down()
  await table.gm.must({ type: 'freeSeat', fighter: ARVE })
  expect(table.gm.prompt(ARVE)).toBeDefined()

  await (await table.player(ARVE)).answer({ card: 'hold' })
  absent.line.up()
  expect((await absent.caughtUp()).fight.prompts).toEqual([])
})

test('between fights a player chooses among the heroes, and learns nothing of the enemies', async () => {
  const table = await openTable({ empty: true })
  const tyra = await table.add(sheet('Tyra'))
  const troll = await table.add(sheet('Troll', { side: 'enemies' }))
  const player = await table.player()
  expect(Object.keys(player.view.roster)).toEqual([tyra])
  expect(await player.tries({ type: 'takeSeat', fighter: troll })).toBe('no-such-fighter')
})

test('a fighter who is removed takes the seat along, and the id is not used again', async () => {
  const table = await openTable({ empty: true })
  const tyra = await table.add(sheet('Tyra'))
  const player = await table.player(tyra)
  await table.gm.must({ type: 'removeFighter', fighter: tyra })
  const ketil = await table.add(sheet('Ketil'))
  expect(ketil).not.toBe(tyra)
  expect((await player.caughtUp()).roster).toEqual({ [ketil]: expect.objectContaining({ player: 'gm' }) })
})
