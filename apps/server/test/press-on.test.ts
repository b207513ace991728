import { describe, expect, test } from 'vitest'
import { ARVE, asked, atSwordsLength, ERIK, openClockwork, roundOf } from './harness'

const [MISS, HIT] = [
  [20, 20],
  [5, 20],
]
const rule = (ruling) => ({ type: 'rule', fight: 1, ruling })
const press = (fighter, on = true) => ({ type: 'pressOn', fighter, on })
const isPressing = ({ view }) => view.roster[ARVE].pressing === true

/** One round has been played at sword's length: both held, Arve attacked and Erik defended. Now both press on. */
async function pressing(before = []) {
  const table = await openClockwork()
  const { gm, load } = table
  const arve = await table.player(ARVE)
  for (const ruling of [{ type: 'place', pair: [ARVE, ERIK], distance: 'sword' }, ...before])
    await gm.must(rule(ruling))
  load(...MISS)
  await gm.answer({ card: 'hold' })
  await arve.answer({ card: 'hold' })
  await arve.answer({ action: 'attack' })
  await gm.answer({ reaction: 'defend' })
  await arve.must(press(ARVE))
  await gm.must(press(ERIK))
  return { ...table, arve }
}

describe('pressing on', () => {
  test('repeats the last round’s choices at the table’s pace, through blows that only wear Guard', async () => {
    const { arve, load, pass } = await pressing()
    expect([roundOf(arve), asked(arve)]).toEqual([2, []])
    load(...MISS, ...HIT, 4)
    await pass(2000)
    await pass(2000)
    expect([roundOf(arve), isPressing(arve)]).toEqual([4, true])
    expect((await arve.story()).at(-1).events.slice(0, 5)).toMatchObject([
      { cards: ['hold', 'hold'] },
      { type: 'moved' },
      { type: 'led' },
      { action: 'attack' },
      { reaction: 'defend' },
    ])
  })

  test.each([
    ['a Guard breaks', [{ type: 'adjust', fighter: ERIK, track: 'guard', to: 2 }], [...HIT, 4]],
    ['someone is wounded', [], [1, 20, 4]],
  ])('stops when %s', async (_, before, faces) => {
    const { arve, load, pass } = await pressing(before)
    load(...faces)
    await pass(2000)
    await pass(60_000)
    expect([roundOf(arve), isPressing(arve), asked(arve)]).toEqual([3, false, ['f1 card', 'f2 card']])
  })

  test('stops in the middle of a round when the opponent changes the distance', async () => {
    const { gm, arve, load } = await pressing()
    load(20, 2)
    await gm.answer({ card: 'retreat' })
    expect(Object.values(arve.view.fight.scene.subFights)[0].pairs[0].distance).toBe('pole')
    expect(isPressing(arve)).toBe(false)
    expect(asked(arve)).not.toEqual([])
  })

  test.each([
    ['the distance', { type: 'place', pair: [ARVE, ERIK], distance: 'spear' }],
    ['the lead', { type: 'lead', pair: [ARVE, ERIK], fighter: ERIK }],
    ['someone’s body points', { type: 'adjust', fighter: ARVE, track: 'bodyPoints', to: 5 }],
  ])('stops when the GM changes %s, and takes back the card that it had put down', async (_, ruling) => {
    const { gm, arve, pass } = await pressing()
    await gm.must(rule(ruling))
    await pass(60_000)
    expect([roundOf(arve), isPressing(arve), asked(arve)]).toEqual([2, false, ['f1 card', 'f2 card']])
  })

  test('stops when the player says so, and takes back its card', async () => {
    const { arve, pass } = await pressing()
    await arve.must(press(ARVE, false))
    await pass(60_000)
    expect([roundOf(arve), isPressing(arve), asked(arve)]).toEqual([2, false, ['f1 card']])
  })

  test('stops when the player picks a card by hand', async () => {
    const { arve } = await pressing()
    await arve.answer({ card: 'hold' })
    expect([isPressing(arve), asked(arve)]).toEqual([false, ['f1 action']])
  })

  test('P7 stops at an undo', async () => {
    const { gm, arve, load, pass } = await pressing()
    load(...MISS)
    await pass(2000)
    await gm.must({ type: 'undo', fight: 1, steps: [Object.values(gm.view.gm.steps).at(-1).number] })
    await gm.must({ type: 'pause', fight: 1, paused: false, fighter: ARVE })
    expect([roundOf(arve), isPressing(arve), asked(arve)]).toEqual([2, false, ['f1 card', 'f2 card']])
  })

  test('stops with the seat, and P12 is not shown to the GM', async () => {
    const { gm } = await pressing()
    expect(isPressing(gm)).toBe(false)
    await gm.must({ type: 'freeSeat', fighter: ARVE })
    expect(isPressing(gm)).toBe(false)
  })

  test('chooses nothing for one who has not played a round', async () => {
    const { gm } = await openClockwork()
    await gm.must(press(ERIK))
    expect(asked(gm)).toEqual(['f1 card', 'f2 card'])
  })
})

describe('a press that was meant for an earlier round', () => {
  async function aRoundLater() {
    const duel = await atSwordsLength()
    await duel.arveAttacks(...MISS)
    const seen = duel.arve.state.story.at(-1).number
    await duel.arveAttacks(...MISS)
    return { ...duel, seen }
  }

  test('is refused, as is one for an earlier fight', async () => {
    const { arve, seen } = await aRoundLater()
    expect(await arve.tries({ ...press(ARVE), seen })).toBe('stale')
    expect(await arve.tries({ ...press(ARVE), fight: 0 })).toBe('stale')
    expect(await arve.tries({ ...press(ARVE), fight: 1, seen: arve.state.story.at(-1).number })).toBe('ok')
  })

  test('is taken from a client that does not say what it saw, and stopping always is', async () => {
    const { arve, seen } = await aRoundLater()
    await arve.must(press(ARVE))
    await arve.must({ ...press(ARVE, false), seen })
    expect(isPressing(arve)).toBe(false)
  })
})
