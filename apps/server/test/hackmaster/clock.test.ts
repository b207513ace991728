import { LIMITS } from '@holmgang/protocol'
import { expect, test } from 'vitest'
import { asked, openClockwork } from '../harness'

const [TORGEIR, RAIDER] = ['f1', 'f2']
const resume = { type: 'pause', fight: 1, paused: false }
const ruling = (type, fighter, more) => ({ type: 'rule', fight: 1, ruling: { type, fighter, ...more } })
const secondOf = ({ view }) => view.fight.scene.second

async function duel() {
  const table = await openClockwork('duel', 'hackmaster')
  table.load(...Array(100).fill(2))
  return { ...table, phone: await table.player(TORGEIR) }
}

test('H1 the sample waits until a player resumes it, and then strikes one blow a beat', async () => {
  const { phone, pass } = await duel()
  await pass(60_000)
  expect([phone.view.fight.paused, secondOf(phone)]).toEqual(['player', 0])
  await phone.must(resume)
  const secondAfter = async (ms) => (await pass(ms)) ?? secondOf(phone)
  expect([await secondAfter(2000), await secondAfter(2000), await secondAfter(2000)]).toEqual([1, 2, 13])
})

test('H1 a player stops the clock for their own fighter only, and it stands until they answer', async () => {
  const { phone, pass } = await duel()
  await phone.must(resume)
  expect((await phone.send(ruling('stop', RAIDER))).refusal.code).toBe('not-allowed')
  expect((await phone.send(ruling('reschedule', TORGEIR, { second: 1 }))).refusal.code).toBe('not-allowed')
  await phone.must(ruling('stop', TORGEIR))
  await pass(60_000)
  expect(secondOf(phone)).toBe(0)
  await phone.answer({ action: 'go-on' })
  await pass(2000)
  expect(secondOf(phone)).toBe(1)
})

test('H1 the timer ends a stop that nobody answers', async () => {
  const { gm, phone, pass } = await duel()
  await gm.must({ type: 'setTempo', pace: 2000, timer: 10 })
  await phone.must(resume)
  await phone.must(ruling('stop', TORGEIR))
  await pass(LIMITS.showMs + 10_000)
  await pass(2000)
  expect(secondOf(phone)).toBe(1)
})

test('H1 one who takes up real dice rolls the attack that was waiting for its beat', async () => {
  const { gm } = await duel()
  expect(asked(gm)).toEqual([])
  await gm.must({ type: 'control', fighters: [RAIDER], dice: 'real' })
  expect(asked(gm)).toEqual(['f2 attack'])
})
