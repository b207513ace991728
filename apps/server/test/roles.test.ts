import { makeKey } from '@holmgang/client'
import type { Command } from '@holmgang/protocol'
import { envelopeSchema } from '@holmgang/protocol/schemas'
import { expect, test } from 'vitest'
import { ARVE, ERIK, openTable, sheet } from './harness'

const gmOnly = { owner: 'not-allowed', stranger: 'not-allowed', spectator: 'not-allowed', gm: 'ok' }
const ownerOnly = { gm: 'not-yours', stranger: 'not-yours', spectator: 'not-allowed', owner: 'ok' }
const closed = ({ gm }) => gm.must({ type: 'closeFight', fight: 1 })
const won = (table) => table.adjust(ERIK, 'bodyPoints', 0)

/** The rest of a command that is good in itself, what each role gets for it in turn, and what must come first. */
const COMMANDS: Record<Command['type'], unknown[]> = {
  takeSeat: [{ fighter: ARVE }, { gm: 'not-allowed', stranger: 'seat-taken', spectator: 'not-allowed', owner: 'ok' }],
  freeSeat: [{ fighter: ARVE }, { stranger: 'not-yours', spectator: 'not-allowed', owner: 'ok', gm: 'ok' }],
  answer: [{ prompt: '1.1', answer: { card: 'hold' } }, ownerOnly],
  giveOrders: [{ fighter: ARVE, orders: { action: 'attack' } }, ownerOnly],
  saveFighter: [{ system: 'gard', sheet: sheet('Tyra') }, gmOnly],
  removeFighter: [{ fighter: ARVE }, gmOnly, closed],
  passDays: [{ days: 1 }, gmOnly, closed],
  startFight: [{ system: 'gard', fighters: [ARVE, ERIK] }, gmOnly, closed],
  rule: [{ fight: 1, ruling: { type: 'adjust', fighter: ARVE, track: 'guard', to: 1 } }, gmOnly],
  rematch: [{ fight: 1 }, gmOnly, won],
  closeFight: [{ fight: 1 }, gmOnly],
  renameTable: [{ name: 'Mine' }, gmOnly],
  renewGmKey: [{ key: makeKey() }, gmOnly],
  renewWatchLink: [{}, gmOnly],
}

test('P13 no command is missing from these tests', () => {
  const types = envelopeSchema.shape.command.def.options.flatMap(({ shape }) => shape.type.def.values)
  expect(Object.keys(COMMANDS).sort()).toEqual(types.sort())
})

test.each(Object.entries(COMMANDS))('P13 %s is authorised for each role', async (type, [rest, results, prepare]) => {
  const table = await openTable()
  const roles = {
    gm: table.gm,
    owner: await table.player(ARVE),
    stranger: await table.player(),
    spectator: await table.spectator(),
  }
  await prepare?.(table)
  const views = async () => [await roles.gm.caughtUp(), await roles.owner.caughtUp()]

  for (const [role, result] of Object.entries(results)) {
    const before = await views()
    expect(await roles[role].tries({ type, ...rest }), role).toBe(result)
    if (result !== 'ok') expect(await views()).toEqual(before)
  }
})

test('P13 a player cannot answer or give orders for a fighter that the GM plays', async () => {
  const table = await openTable()
  const arve = await table.player(ARVE)
  const prompt = table.gm.prompt(ERIK).id
  expect(await arve.tries({ type: 'answer', prompt, answer: { card: 'hold' } })).toBe('not-yours')
  expect(await arve.tries({ type: 'giveOrders', fighter: ERIK, orders: { action: 'pass' } })).toBe('not-yours')
})

test('P13 the code never takes an occupied seat, even from a phone that is asleep', async () => {
  const table = await openTable()
  ;(await table.player(ARVE)).close()
  const stranger = await table.player()
  await stranger.until(({ view }) => view.roster[ARVE].player === 'asleep')
  expect(await stranger.tries({ type: 'takeSeat', fighter: ARVE })).toBe('seat-taken')
})
