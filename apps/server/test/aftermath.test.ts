import { SYSTEM_IDS } from '@holmgang/rules'
import { describe, expect, test } from 'vitest'
import { ARVE, afterAnAmbush, CLUB, ERIK, openTable, restartInOrder } from './harness'

const seenBy = async (client) => (await client.caughtUp()).aftermath
const weaponsOf = (gm, id) => gm.view.aftermath.fighters[id].condition.sheet.weapons.map(({ name }) => name)

test('ending a fight shows everyone who fell, with the wounds and uses of those who are not veiled', async () => {
  const { gm, sigrid, spectator, ids } = await afterAnAmbush()
  for (const client of [gm, sigrid, spectator]) {
    const { fighters, ...rest } = await seenBy(client)
    expect(rest).toEqual({ fight: 1, system: 'gard', outcome: { winner: 'heroes' }, replay: true, errands: [] })
    expect(Object.values(fighters).map(({ name, status, condition }) => [name, status, !!condition])).toEqual([
      ['Sigrid', 'standing', true],
      ['Eir', 'standing', true],
      ['Goblin 1', 'dead', client === gm],
      ['Goblin 2', 'fled', client === gm],
    ])
    expect(fighters[ids.sigrid].condition).toMatchObject({ health: { now: 11, full: 20 }, rest: 9 })
    expect(fighters[ids.eir].condition.uses).toEqual([{ name: 'Potion', uses: { now: 2, full: 2 }, heals: 'anyone' }])
  }
})

test.each(SYSTEM_IDS)('in %s it lasts through a restart, until the GM ends it or starts a fight', async (system) => {
  const table = await openTable({ system })
  const { gm } = table
  await gm.must({ type: 'closeFight', fight: 1 })
  const opened = gm.view.aftermath
  expect(Object.keys(opened.fighters)).toEqual([ARVE, ERIK])
  await restartInOrder(table.server, [gm])
  expect(await seenBy(gm)).toEqual(opened)

  await gm.must({ type: 'startFight', system, fighters: [ARVE, ERIK] })
  expect(gm.view.aftermath).toBeUndefined()
  await gm.must({ type: 'closeFight', fight: 2 })
  await gm.must({ type: 'endAftermath', fight: 1 })
  expect(gm.view.aftermath.fight).toBe(2)
  await gm.must({ type: 'endAftermath', fight: 2 })
  expect(gm.view.aftermath).toBeUndefined()
})

describe('healing', () => {
  test('is rolled by the server, spends a use, is told to all, and outlasts a restart', async () => {
    const { table, gm, eir, spectator, load, ids } = await afterAnAmbush()
    load(3, 4)
    await eir.must({ type: 'heal', fight: 1, fighter: ids.eir, remedy: 'Potion', target: ids.sigrid })
    await restartInOrder(table.server, [gm, spectator])
    const { fighters, errands } = await seenBy(spectator)
    expect(errands).toEqual([
      { type: 'treated', from: ids.eir, to: ids.sigrid, remedy: 'Potion', works: true, healed: 7 },
    ])
    expect(fighters[ids.eir].condition.uses[0].uses).toEqual({ now: 1, full: 2 })
    expect((await gm.caughtUp()).gm.library[ids.sigrid].sheet.wounds).toBe(2)
  })

  test('is refused for another’s remedy, for the unhurt, the veiled and the absent, and once it is over', async () => {
    const { gm, sigrid, eir, ids } = await afterAnAmbush()
    const heal = { type: 'heal', fight: 1, fighter: ids.eir, remedy: 'Potion', target: ids.sigrid }
    const before = gm.view
    expect(await sigrid.tries(heal)).toBe('not-yours')
    expect(await eir.tries({ ...heal, target: undefined })).toBe('bad-ruling')
    expect(await eir.tries({ ...heal, remedy: 'Prayer' })).toBe('bad-ruling')
    expect(await eir.tries({ ...heal, target: ids.fled })).toBe('not-allowed')
    expect(await eir.tries({ ...heal, target: ids.lurker })).toBe('no-such-fighter')
    expect(await gm.caughtUp()).toEqual(before)
    await gm.must({ type: 'endAftermath', fight: 1 })
    expect(await eir.tries(heal)).toBe('stale')
  })

  test('P3 that was meant for one aftermath is refused in the next', async () => {
    const { gm, eir, start, ids } = await afterAnAmbush()
    await gm.must(start)
    await gm.must({ type: 'closeFight', fight: 2 })
    const heal = { type: 'heal', fighter: ids.eir, remedy: 'Potion', target: ids.sigrid }
    expect([await eir.tries({ ...heal, fight: 1 }), await eir.tries({ ...heal, fight: 2 })]).toEqual(['stale', 'ok'])
  })

  test('P12 by a veiled fighter names its remedy to the GM alone', async () => {
    const abilities = [{ name: 'Black salve', reach: 'ally', effect: 'heal', dice: '1d6' }]
    const { gm, sigrid, ids } = await afterAnAmbush({ abilities })
    await gm.must({ type: 'heal', fight: 1, fighter: ids.fled, remedy: 'Black salve', target: ids.sigrid })
    expect(gm.view.aftermath.errands).toMatchObject([{ remedy: 'Black salve' }])
    expect(JSON.stringify(await sigrid.caughtUp())).not.toContain('Black salve')
  })
})

describe('gear', () => {
  const club = { type: 'handOver', fight: 1, kind: 'weapon', name: 'Club' }

  test('goes from a fallen extra to a hero, and on from her phone to another, and is never in two places', async () => {
    const { gm, sigrid, ids } = await afterAnAmbush()
    expect(await sigrid.tries({ ...club, from: ids.dead, to: ids.sigrid })).toBe('not-yours')
    await gm.must({ ...club, from: ids.dead, to: ids.sigrid })
    expect(await gm.tries({ ...club, from: ids.dead, to: ids.eir })).toBe('invalid')
    expect((await gm.send({ ...club, from: ids.fled, to: ids.sigrid })).refusal.message).toMatch(/^to: Sigrid has/)
    await sigrid.must({ ...club, from: ids.sigrid, to: ids.eir })
    await gm.caughtUp()
    expect([ids.dead, ids.fled, ids.sigrid, ids.eir].map((id) => weaponsOf(gm, id))).toEqual([
      [],
      ['Club'],
      [],
      ['Club'],
    ])
    expect(gm.view.gm.library[ids.goblin].sheet.weapons).toMatchObject([CLUB])
  })

  test('comes from the armoury at the GM’s word alone, and stays there too', async () => {
    const { gm, sigrid, ids } = await afterAnAmbush()
    await gm.must({ type: 'saveGear', system: 'gard', item: { kind: 'weapon', ...CLUB, name: 'Rune hammer' } })
    const hammer = { ...club, name: 'Rune hammer', to: ids.sigrid }
    expect(await sigrid.tries(hammer)).toBe('not-allowed')
    await gm.must(hammer)
    expect([weaponsOf(gm, ids.sigrid), gm.view.gm.gear.length]).toEqual([['Rune hammer'], 1])
    expect((await seenBy(sigrid)).errands).toEqual([
      { type: 'handed', to: ids.sigrid, item: { kind: 'weapon', name: 'Rune hammer' } },
    ])
  })
})

test('P12 two aftermaths that differ only behind a veil look the same to a player and a spectator', async () => {
  async function seen(goblin, isArmed) {
    const { gm, sigrid, spectator, ids } = await afterAnAmbush(goblin)
    await gm.must({ type: 'saveGear', system: 'gard', item: { kind: 'armour', name: 'Scales', armour: 4 } })
    if (isArmed) await gm.must({ type: 'handOver', fight: 1, to: ids.fled, kind: 'armour', name: 'Scales' })
    return [await seenBy(sigrid), await seenBy(spectator)]
  }
  const abilities = [{ name: 'Hex', reach: 'enemy', effect: 'damage', dice: '1d6', uses: 1 }]
  const plain = await seen({}, false)
  expect(JSON.stringify(plain)).not.toContain('Lurker')
  expect(await seen({ bodyPoints: 33, armour: 2, wounds: 4, abilities }, true)).toEqual(plain)
})

test('a fighter who is removed from the library leaves the aftermath', async () => {
  const { gm, ids } = await afterAnAmbush()
  await gm.must({ type: 'removeFighter', fighter: ids.sigrid })
  expect(Object.keys(gm.view.aftermath.fighters)).toEqual([ids.eir, ids.dead, ids.fled])
})
