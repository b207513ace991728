import { SYSTEM_IDS } from '@holmgang/rules'
import { expect, test } from 'vitest'
import { ARVE, afterAnAmbush, ERIK, openTable } from './harness'

async function proposing(changed) {
  const party = await afterAnAmbush()
  const { sigrid, ids } = party
  const sheet = { ...(await sigrid.caughtUp()).sheets[ids.sigrid].sheet, ...changed }
  const change = { type: 'proposeFighter', system: 'gard', fighter: ids.sigrid, sheet }
  await sigrid.must(change)
  return { ...party, change, accept: { type: 'admitFighter', phone: sigrid.view.phone.id, admitted: true } }
}

test.each(SYSTEM_IDS)(
  'in %s a player has their own sheet between fights, and the GM accepts a change',
  async (system) => {
    const table = await openTable({ system })
    const { gm } = table
    const [arve, guest, spectator] = [await table.player(ARVE), await table.player(), await table.spectator()]
    expect(arve.view.sheets).toBeUndefined()
    await gm.must({ type: 'closeFight', fight: 1 })
    const { sheet } = gm.view.gm.library[ARVE]
    expect((await arve.caughtUp()).sheets).toEqual({ [ARVE]: expect.objectContaining({ system, sheet }) })
    for (const other of [guest, spectator]) expect((await other.caughtUp()).sheets).toBeUndefined()

    await arve.must({ type: 'proposeFighter', system, fighter: ARVE, sheet: { ...sheet, name: 'Arve the Old' } })
    expect(arve.view.sheets[ARVE].sheet).toEqual(sheet)
    await gm.must({ type: 'admitFighter', phone: arve.view.phone.id, admitted: true })
    expect((await arve.caughtUp()).sheets[ARVE].sheet).toEqual({ ...sheet, name: 'Arve the Old' })
    expect([arve.view.phone.proposal, Object.keys(gm.view.gm.library)]).toEqual([undefined, [ARVE, ERIK]])
  },
)

test('a player sees wounds heal as days pass', async () => {
  const { gm, sigrid, ids } = await afterAnAmbush()
  await gm.must({ type: 'passDays', days: 4 })
  expect((await sigrid.caughtUp()).sheets[ids.sigrid]).toMatchObject({ health: { now: 15, full: 20 }, rest: 5 })
  await gm.must({ type: 'passDays', days: 5 })
  expect((await sigrid.caughtUp()).sheets[ids.sigrid]).not.toHaveProperty('rest')
})

test('a change takes back no healing that came after it was sent', async () => {
  const { gm, ids, accept } = await proposing({ agility: 12 })
  await gm.must({ type: 'passDays', days: 4 })
  await gm.must(accept)
  expect(gm.view.gm.library[ids.sigrid].sheet).toMatchObject({ agility: 12, wounds: 5 })
})

test('a change is for one’s own fighter, must be a sound sheet, and waits while they fight', async () => {
  const { gm, sigrid, eir, start, change, accept } = await proposing({ agility: 12 })
  expect(await eir.tries(change)).toBe('not-yours')
  expect((await sigrid.send({ ...change, sheet: { ...change.sheet, agility: 'high' } })).refusal.message).toMatch(
    /agility/,
  )
  await gm.must(start)
  expect([await sigrid.tries(change), await gm.tries(accept)]).toEqual(['in-fight', 'in-fight'])
  await gm.must({ type: 'closeFight', fight: 2 })
  await gm.must(accept)
})

test('P12 a change goes with the seat, and the sheet with it', async () => {
  const { gm, sigrid, ids } = await proposing({ agility: 12 })
  await gm.must({ type: 'freeSeat', fighter: ids.sigrid })
  const { phone, sheets } = await sigrid.caughtUp()
  expect([phone.proposal, sheets]).toEqual([undefined, undefined])
})
