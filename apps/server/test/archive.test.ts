import { makeKey } from '@holmgang/client'
import { SYSTEM_IDS, systemNamed } from '@holmgang/rules'
import { describe, expect, test } from 'vitest'
import { hashKey } from '../src/table/keys'
import {
  ARVE,
  asked,
  bearer,
  ERIK,
  eventsOf,
  latestStep,
  openTable,
  roundOf,
  seededDraw,
  sheet,
  TROLL,
} from './harness'
import { anyCommand } from './harness/chance'

/** Midnight in the sample battle: Arve waits to roll real dice, Björn has sealed a card, and a step was undone. */
async function midRound() {
  const table = await openTable({ kind: 'battle', draw: (sides) => Math.min(sides, 5) })
  const { gm } = table
  const [arve, bjorn] = [await table.player('f1'), await table.player('f2')]
  await gm.must({ type: 'noteFighter', fighter: TROLL, note: 'Fears fire' })
  await gm.must({ type: 'saveEncounter', name: 'The cave', system: 'gard', fighters: [ARVE, TROLL] })
  await gm.must({ type: 'setTempo', pace: 9000, timer: 0 })
  await table.control('f6', { pilot: 'off' })
  await table.adjust('f7', 'guard', 4)
  await gm.must({ type: 'undo', fight: 1, steps: [latestStep(gm, 'f7')] })
  await gm.must({ type: 'pause', fight: 1, paused: false, fighter: 'f7' })
  await arve.must({ type: 'roll', expression: 'd6' })
  await arve.must({ type: 'giveOrders', fighter: ARVE, orders: { reaction: 'counter' } })
  await arve.must({ type: 'control', fighters: [ARVE], dice: 'real' })
  await arve.answer({ card: 'retreat' })
  await bjorn.answer({ card: 'advance' })
  await gm.caughtUp()
  expect(asked(gm)).toEqual(expect.arrayContaining(['f1 movement', 'f6 card']))
  return { table, gm, players: [arve, bjorn] }
}

describe('an archive made in the middle of a round', () => {
  test('P12 holds no key, code, link, seat, sealed answer or player’s order', async () => {
    const { table, gm, players } = await midRound()
    const text = JSON.stringify(await table.archive())
    const keys = [gm, ...players].map(({ credentials }) => credentials.key)
    const secrets = [...keys, ...keys.map(hashKey), gm.view.code, gm.view.gm.watchPass, 'seal', 'card@', '"counter"']
    expect(secrets.filter((secret) => text.includes(secret))).toEqual([])
  })

  test('opens as a new table with the same fight, library and log, and leaves the old one alone', async () => {
    const { table, gm } = await midRound()
    const before = gm.state
    const copy = await table.imported(await table.archive())
    await table.server.restart()
    const { view, story } = (await table.server.wire(copy.gm.credentials)).snapshot

    const { library, encounters, tempo } = before.view.gm
    expect(view.gm).toMatchObject({ library, encounters, tempo, phones: {} })
    expect([view.name, view.roster[TROLL].reserved, view.roster.f5.pilot]).toEqual(['The holm', true, 'steady'])
    const told = ({ number, notes, events, typed }) => ({ number, notes, events, typed })
    expect(story.slice(0, before.story.length).map(told)).toEqual(before.story.map(told))
    expect(view.code).not.toBe(before.view.code)
    expect(await gm.caughtUp()).toEqual(expect.objectContaining({ fight: before.view.fight }))
  })

  test('reopens its prompts, and play goes on', async () => {
    const { table, gm } = await midRound()
    const copy = await table.imported(await table.archive())
    expect(copy.gm.view.fight.scene).toEqual(gm.view.fight.scene)
    expect(asked(copy.gm).toSorted()).toEqual(['f1 movement', 'f2 card', 'f3 card', 'f4 card', 'f6 card'])

    await (await copy.player(ARVE)).answer({ movement: 3 })
    await copy.gm.answer({ card: 'retreat' }, 'f6')
    const bjorn = await copy.player('f2')
    await bjorn.answer({ card: 'retreat' })
    expect(roundOf(bjorn, 'f2')).toBe(2)
    expect(eventsOf(bjorn, 'revealed').map(({ cards }) => cards[0])).toEqual(['retreat', 'retreat'])
    expect(await copy.add(sheet('Tyra'))).toBe('f11')
  })

  test('comes back the same from the table that it opens as', async () => {
    const { table } = await midRound()
    const once = await (await table.imported(await table.archive())).archive()
    expect(await (await table.imported(once)).archive()).toEqual(once)
  })
})

test('an archive keeps more of the log than a snapshot carries', async () => {
  const table = await openTable()
  await Promise.all(Array.from({ length: 130 }, (_, count) => table.adjust(ARVE, 'guard', count % 2)))
  const copy = await table.imported(await table.archive())
  await copy.adjust(ARVE, 'guard', 9)
  expect([(await copy.archive()).fight.log.length, copy.gm.state.fresh.number]).toEqual([131, 131])
})

test.each([{ empty: true }, { kind: 'practice' }])('the archive of a new table opens: %j', async (how) => {
  const table = await openTable(how)
  const copy = await table.imported(await table.archive())
  expect(copy.gm.view.gm.library).toEqual(table.gm.view.gm.library)
})

test('P9 a newer archive is refused, and the refusal says why', async () => {
  const table = await openTable()
  const newer = { ...(await table.archive()), version: 99, dragons: [] }
  expect(await table.server.post('/api/archives', newer, bearer(makeKey()))).toEqual({
    status: 400,
    refusal: { code: 'invalid', message: expect.stringContaining('version 99'), reason: { is: 'newer' } },
  })
})

test('an encounter in an archive does not come to name a fighter who is made later', async () => {
  const table = await openTable()
  const encounters = [{ name: 'The ford', system: 'gard', fighters: [ARVE, 'f3'] }]
  const copy = await table.imported({ ...(await table.archive()), encounters })
  expect(await copy.add(sheet('Tyra'))).toBe('f3')
  expect(copy.gm.view.gm.encounters[0].fighters).toEqual([ARVE])
})

test('P6 wherever random play has led a battle, its archive opens', async () => {
  const draw = seededDraw(3)
  const table = await openTable({ kind: 'battle' })
  for (let step = 1; step <= 300; step += 1) {
    expect(await table.gm.tries(anyCommand(draw, table.gm.view))).not.toBe('server-fault')
    if (step % 15 > 0) continue
    const copy = await table.imported(await table.archive())
    expect(Object.keys(copy.gm.view.gm.library)).toEqual(Object.keys(table.gm.view.gm.library))
    copy.gm.close()
  }
})

describe('P9 whatever can be exported can be imported', () => {
  test.each(SYSTEM_IDS.slice(1))(
    'after a Gard fighter with a style and orders has been saved under %s',
    async (system) => {
      const table = await openTable()
      const { gm } = table
      await table.control(ERIK, { pilot: 'fierce' })
      await gm.must({ type: 'giveOrders', fighter: ERIK, orders: { reaction: 'counter' } })
      await gm.must({ type: 'saveEncounter', name: 'The ford', system: 'gard', fighters: [ARVE, ERIK] })
      await gm.must({ type: 'closeFight', fight: 1 })
      await gm.must({ type: 'saveFighter', fighter: ERIK, system, sheet: systemNamed(system).samples.duel.fighters[1] })
      const archive = await table.archive()
      expect([archive.fighters[1].pilot, archive.fighters[1].orders, archive.encounters[0].fighters]).toEqual([
        undefined,
        undefined,
        [ARVE],
      ])

      const asFirstExported = {
        ...archive,
        fighters: archive.fighters.with(1, {
          ...archive.fighters[1],
          pilot: 'fierce',
          orders: { reaction: 'counter' },
        }),
      }
      for (const each of [archive, asFirstExported])
        expect((await table.imported(each)).gm.view.gm.library).toEqual(gm.view.gm.library)
    },
  )
})
