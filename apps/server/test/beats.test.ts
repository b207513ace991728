import { LIMITS } from '@holmgang/protocol'
import { describe, expect, test, vi } from 'vitest'
import { ARVE, asked, ERIK, HEROES, openClockwork, openTable, roundOf } from './harness'

const WEEK = 7 * 24 * 3600_000
const pause = (paused, fighter) => ({ type: 'pause', fight: 1, paused, fighter })

/** Two autopilots who never strike, so that each beat is one round and the duel has no end. */
async function shadowBoxing(fighters = [ARVE, ERIK], kind = 'duel') {
  const table = await openClockwork(kind)
  for (const fighter of fighters) {
    const ruling = { type: 'modify', fighter, value: -99, lasts: 'fight' }
    await table.gm.must({ type: 'rule', fight: 1, ruling })
  }
  await table.gm.must({ type: 'control', fighters, pilot: 'steady' })
  table.load(...Array(5000).fill(4))
  return table
}

describe('beats', () => {
  test.each([
    ['while one is awaited', () => {}],
    ['and a command follows', ({ gm }) => gm.must({ type: 'setTempo', pace: 2000, timer: 0 })],
  ])('go on when the clock is set back an hour %s', async (_, then) => {
    const table = await shadowBoxing()
    await table.pass(1000)
    vi.setSystemTime(Date.now() - 3600_000)
    await then(table)
    for (let beats = 0; beats < 4; beats += 1) await table.pass(2000)
    expect(roundOf(table.gm)).toBeGreaterThanOrEqual(4)
  })

  test('come every two seconds, or at the pace that the GM sets', async () => {
    const { gm, pass } = await shadowBoxing()
    const roundAfter = async (ms) => (await pass(ms)) ?? roundOf(gm)
    expect([await roundAfter(1999), await roundAfter(1), await roundAfter(2000)]).toEqual([1, 2, 3])
    await gm.must({ type: 'setTempo', pace: 5000, timer: 0 })
    expect([await roundAfter(4999), await roundAfter(1)]).toEqual([3, 4])
  })

  test('are announced in the view, but not in a pause', async () => {
    const { gm, pass } = await shadowBoxing()
    await pass(500)
    expect(gm.view.fight.beatAt - Date.now()).toBe(1500)
    await gm.must(pause(true))
    expect(gm.view.fight.beatAt).toBeUndefined()
  })

  test('are not put off by other commands', async () => {
    const { gm, pass } = await shadowBoxing()
    await pass(1500)
    await gm.must({ type: 'roll', expression: 'd6' })
    await pass(500)
    expect(roundOf(gm)).toBe(2)
  })

  test('stop with nobody connected, and go on a full pace after someone is back', async () => {
    const { gm, pass } = await shadowBoxing()
    gm.leave()
    await pass(WEEK)
    expect(vi.getTimerCount()).toBe(0)
    await gm.arrive()
    await pass(0)
    await pass(1999)
    expect(roundOf(gm)).toBe(1)
    await pass(1)
    expect(roundOf(gm)).toBe(2)
  })

  test('keep their due time across a restart', async () => {
    const { gm, pass, restart } = await shadowBoxing()
    await pass(1500)
    await restart()
    await gm.arrive()
    await pass(500)
    expect(roundOf(gm)).toBe(2)
  })

  test('stop after 200 with no word from a person, even across a restart, until someone resumes', async () => {
    const { gm, pass, restart } = await shadowBoxing()
    for (let beat = 0; beat < LIMITS.unattendedBeats + 5; beat += 1) await pass(2000)
    await restart()
    await gm.arrive()
    await pass(WEEK)
    expect([roundOf(gm), gm.view.fight.paused]).toEqual([201, 'unattended'])

    await gm.must(pause(false))
    await pass(2000)
    expect([roundOf(gm), gm.view.fight.paused]).toEqual([202, undefined])
  })

  test('wait in a pause', async () => {
    const { gm, pass } = await shadowBoxing()
    await gm.must(pause(true))
    await pass(WEEK)
    expect(roundOf(gm)).toBe(1)
    await gm.must(pause(false))
    await pass(2000)
    expect(roundOf(gm)).toBe(2)
  })

  test('go on in the other sub-fights when one is paused', async () => {
    const { gm, pass } = await shadowBoxing(HEROES, 'battle')
    await gm.must(pause(true, 'f2'))
    await pass(2000)
    expect(HEROES.map((hero) => roundOf(gm, hero))).toEqual([2, 1, 2, 2])
    expect(gm.view.fight.halted).toEqual(['f2', 'f6'])
  })

  test('P7 wait after an undo, and go on after a redo', async () => {
    const { gm, pass } = await shadowBoxing()
    await pass(2000)
    const step = Object.values(gm.view.gm.steps).at(-1).number
    await gm.must({ type: 'undo', fight: 1, steps: [step] })
    await pass(WEEK)
    expect(roundOf(gm)).toBe(1)
    await gm.must({ type: 'redo', fight: 1, step })
    await pass(2000)
    expect(roundOf(gm)).toBe(3)
  })

  test('P8 that cannot be stored are not shown, and are tried again', async () => {
    const { gm, pass, store } = await shadowBoxing()
    vi.spyOn(store, 'commit').mockRejectedValueOnce(new Error('The disk is full'))
    await pass(2000)
    expect(roundOf(gm)).toBe(1)
    await pass(1000)
    expect(roundOf(gm)).toBe(2)
  })

  test('reach a spectator who is alone at a real server, before and after a restart', async () => {
    const table = await openTable()
    await table.gm.must({ type: 'setTempo', pace: 100, timer: 0 })
    await table.control([ARVE, ERIK], { pilot: 'wary' })
    const spectator = await table.spectator()
    table.gm.close()
    await spectator.until(({ story }) => story.length > 0)
    await table.server.restart()
    await spectator.caughtUp()
    const told = spectator.state.story.length
    const { story } = await spectator.until((state) => state.story.length > told)
    expect(story.map(({ number }) => number)).toEqual(story.map((_, index) => index + 1))
  })
})

describe('the card timer', () => {
  async function timed() {
    const table = await openClockwork()
    const arve = await table.player(ARVE)
    await table.gm.must({ type: 'setTempo', pace: 2000, timer: 30 })
    return { ...table, arve }
  }
  const deadlines = ({ view }) => view.fight.waiting.map(({ deadline }) => deadline && deadline - Date.now())

  test('is off until the GM sets it', async () => {
    const { gm, pass } = await openClockwork()
    await pass(WEEK)
    expect([asked(gm), deadlines(gm)]).toEqual([
      ['f1 card', 'f2 card'],
      [undefined, undefined],
    ])
  })

  test('plays Hold for whoever is late, and says so, and a sealed card stands', async () => {
    const { gm, arve, pass } = await timed()
    await pass(10_000)
    await gm.answer({ card: 'retreat' })
    expect(deadlines(arve)).toEqual([20_000, undefined])
    await pass(19_999)
    expect(roundOf(gm)).toBe(1)
    await pass(1)

    const [{ notes, events }] = await arve.story()
    expect(notes).toEqual([{ type: 'timedOut', fighter: ARVE }])
    expect(events[0]).toMatchObject({ cards: ['hold', 'retreat'], weapons: ['Broadsword', 'Spear'] })
  })

  test('does not run while the last round is being watched', async () => {
    const { gm, arve, pass } = await timed()
    await pass(30_000)
    expect(deadlines(arve)).toEqual([34_000, 34_000])
    expect(arve.view.fight.timer).toBe(30)
    await pass(33_999)
    expect(roundOf(gm)).toBe(2)
    await pass(1)
    expect(roundOf(gm)).toBe(3)
  })

  test('does not hurry the choices that come after the cards', async () => {
    const { gm, pass } = await timed()
    await gm.must({ type: 'rule', fight: 1, ruling: { type: 'place', pair: [ARVE, ERIK], distance: 'sword' } })
    await pass(30_000)
    await pass(WEEK)
    expect([asked(gm), deadlines(gm)]).toEqual([['f1 action'], [undefined]])
  })

  test('begins again if it ran out between two evenings', async () => {
    const { gm, pass, restart } = await timed()
    await restart()
    await pass(WEEK)
    await gm.arrive()
    await pass(0)
    expect([await gm.story(), deadlines(gm)]).toEqual([[], [30_000, 30_000]])
  })

  test('begins again after a pause', async () => {
    const { arve, pass } = await timed()
    await pass(29_000)
    await arve.must(pause(true))
    await pass(WEEK)
    await arve.must(pause(false))
    expect([roundOf(arve), deadlines(arve)]).toEqual([1, [30_000, 30_000]])
  })
})
