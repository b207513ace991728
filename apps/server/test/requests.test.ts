import { describe, expect, test } from 'vitest'
import { ARVE, asked, atSwordsLength, ERIK, eventsOf, fighterOf, openTable, roundOf } from './harness'

const ask = (request, fighter = ARVE) => ({ type: 'ask', fight: 1, fighter, request })
const settle = (granted) => ({ type: 'settleRequest', fight: 1, fighter: ARVE, granted })
const pause = (paused, fighter) => ({ type: 'pause', fight: 1, paused, fighter })
const holding = (player) => ({ type: 'answer', prompt: player.prompt().id, answer: { card: 'hold' } })
const WORDS = { type: 'words', text: 'I throw sand in his eyes' }
const YIELD = { type: 'ruling', ruling: { type: 'declare', fighter: ARVE, status: 'yielded' } }

describe('a player’s request', () => {
  test('is logged, and holds their own sub-fight and no other, across a restart', async () => {
    const table = await openTable({ kind: 'battle' })
    const [arve, bjorn] = [await table.player('f1'), await table.player('f2')]
    await arve.must(ask(WORDS))
    await table.server.restart()
    expect((await table.gm.caughtUp()).fight.requests).toEqual({ [ARVE]: WORDS })
    expect(table.gm.state.story[0].notes).toEqual([{ type: 'asked', fighter: ARVE, request: WORDS }])
    expect([arve.prompt().barred, await arve.tries(holding(arve))]).toEqual(['paused', 'paused'])
    expect(await bjorn.tries(holding(bjorn))).toBe('ok')
  })

  test.each([
    ['the GM grants it', ({ gm }) => gm.must(settle(true))],
    ['the GM declines it', ({ gm }) => gm.must(settle(false))],
    ['the player takes it back', ({ arve }) => arve.must(settle(false))],
  ])('ends when %s', async (_, end) => {
    const duel = await atSwordsLength()
    await duel.arve.must(ask(WORDS))
    await end(duel)
    expect(await duel.arve.tries(holding(duel.arve))).toBe('ok')
    expect(duel.arve.view.fight.requests).toEqual({})
    expect(await duel.gm.tries(settle(true))).toBe('stale')
  })

  test('for a ruling needs a standing fighter, so the dead neither yield nor flee', async () => {
    const { gm, arve } = await atSwordsLength()
    await arve.must(ask(YIELD))
    await gm.must({ type: 'rule', fight: 1, ruling: { type: 'declare', fighter: ARVE, status: 'dead' } })
    expect([await gm.tries(settle(true)), await arve.tries(ask(YIELD))]).toEqual(['stale', 'stale'])
    expect(fighterOf(gm, ARVE).status).toBe('dead')
  })

  test('P20 ends with the seat', async () => {
    const { gm, arve } = await atSwordsLength()
    await arve.must(ask(WORDS))
    await gm.must({ type: 'freeSeat', fighter: ARVE })
    expect(gm.view.fight.requests).toEqual({})
  })

  test('for a ruling takes effect only when the GM grants it', async () => {
    const { gm, arve } = await atSwordsLength()
    await arve.must(ask(YIELD))
    expect(await arve.tries(settle(true))).toBe('not-allowed')
    await gm.must(settle(false))
    expect(fighterOf(gm, ARVE).status).toBe('standing')

    await arve.must(ask(YIELD))
    await gm.must(settle(true))
    expect([fighterOf(gm, ARVE).status, gm.view.fight.outcome]).toEqual(['yielded', { winner: 'enemies' }])
  })

  test('for a ruling that the rules refuse stays open, and one that is no ruling is not taken', async () => {
    const { gm, arve } = await atSwordsLength()
    expect(await arve.tries(ask({ type: 'ruling', ruling: { type: 'win' } }))).toBe('invalid')
    await arve.must(ask({ type: 'ruling', ruling: { type: 'join', fighter: ARVE, opponent: ERIK } }))
    expect(await gm.tries(settle(true))).toBe('bad-ruling')
    expect(Object.keys(gm.view.fight.requests)).toEqual([ARVE])
  })

  test.each([
    ['grants it', () => settle(true)],
    ['undoes the step', (gm) => ({ type: 'undo', fight: 1, steps: [Object.values(gm.view.gm.steps).at(-1).number] })],
  ])('P7 "Oops" takes back the latest step when the GM %s', async (_, command) => {
    const { gm, arve, bothHold } = await atSwordsLength()
    await bothHold()
    await arve.answer({ action: 'pass' })
    await arve.must(ask({ type: 'undo' }))
    await gm.caughtUp()
    await gm.must(command(gm))
    expect([asked(gm), gm.view.fight.requests]).toEqual([['f1 action'], {}])
    await arve.answer({ action: 'attack' })
  })
})

describe('a pause', () => {
  test('stops the players, and the GM can still rule and answer', async () => {
    const { table, gm, arve } = await atSwordsLength()
    await gm.must(pause(true))
    expect(await arve.tries(holding(arve))).toBe('paused')
    await table.adjust(ARVE, 'guard', 4)
    await gm.answer({ card: 'hold' })
    expect(await arve.tries(pause(false))).toBe('not-allowed')
    await gm.must(pause(false))
    await arve.answer({ card: 'hold' })
    expect(arve.state.story.flatMap(({ notes = [] }) => notes.map(({ type }) => type))).toEqual(['paused', 'resumed'])
  })

  test('P20 by a player can be ended by the GM, and a player cannot pause one sub-fight alone', async () => {
    const { gm, arve } = await atSwordsLength()
    expect(await arve.tries(pause(true, ERIK))).toBe('not-allowed')
    await arve.must(pause(true))
    expect(arve.view.fight.paused).toBe('player')
    await gm.must(pause(false))
    expect(gm.view.fight.paused).toBeUndefined()
  })
})

describe('at a practice table', () => {
  async function practice() {
    const table = await openTable({ kind: 'practice' })
    const maker = await table.server.connect({ ...table.asPlayer(), key: table.gm.credentials.key })
    table.gm.close()
    return { table, maker }
  }

  test('the maker has the hero, and plays an open enemy on autopilot with no GM', async () => {
    const { maker } = await practice()
    expect([maker.view.practice, maker.view.roster[ARVE].player]).toEqual([true, 'you'])
    expect(fighterOf(maker, ERIK).known.sheet.name).toBe('Erik')
    await maker.answer({ card: 'retreat' })
    expect(eventsOf(maker, 'revealed')).toHaveLength(1)
    expect(maker.state.story.map(({ number }) => number)).toEqual([1])
  })

  test('"Oops" undoes at once', async () => {
    const { maker } = await practice()
    expect(await maker.tries(ask({ type: 'undo' }))).toBe('stale')
    await maker.answer({ card: 'retreat' })
    await maker.must(ask({ type: 'undo' }))
    expect([roundOf(maker), asked(maker)]).toEqual([1, ['f1 card', 'f2 card']])
    await maker.answer({ card: 'hold' })
    expect(eventsOf(maker, 'revealed')).toHaveLength(2)
  })

  test('the maker meets the usual style first, and may pick another, which lasts into a rematch', async () => {
    const { maker } = await practice()
    expect(maker.view.roster[ERIK].pilot).toBe('steady')
    await maker.must({ type: 'control', fighters: [ERIK], pilot: 'master' })
    await maker.answer({ card: 'hold' })
    expect(eventsOf(maker, 'revealed')).toHaveLength(1)
    await maker.must(ask(YIELD))
    await maker.must({ type: 'rematch', fight: 1 })
    expect(maker.view.roster[ERIK].pilot).toBe('master')
  })

  test('picking a style gives no other control, and an onlooker neither sees nor picks it', async () => {
    const { table, maker } = await practice()
    const onlooker = await table.player()
    const control = (wanted, fighter = ERIK) => ({ type: 'control', fighters: [fighter], ...wanted })
    expect(await maker.tries(control({ pilot: 'sly' }))).toBe('invalid')
    for (const wanted of [{ pilot: 'off' }, { pilot: 'wary', veiled: true }, { pilot: 'wary', dice: 'real' }])
      expect(await maker.tries(control(wanted))).toBe('not-allowed')
    expect(await maker.tries(control({ pilot: 'master' }, ARVE))).toBe('not-allowed')
    expect(await onlooker.tries(control({ pilot: 'master' }))).toBe('not-allowed')
    expect(onlooker.view.roster[ERIK].pilot).toBeUndefined()
  })

  test('at any other table, a player neither sees nor picks an enemy’s style', async () => {
    const table = await openTable()
    const player = await table.player(ARVE)
    await table.control([ERIK], { pilot: 'master' })
    expect(await player.tries({ type: 'control', fighters: [ERIK], pilot: 'steady' })).toBe('not-allowed')
    expect(player.view.roster[ERIK].pilot).toBeUndefined()
  })

  test('P13 the maker can yield and start a rematch, and an onlooker can do neither', async () => {
    const { table, maker } = await practice()
    const onlooker = await table.player()
    expect(await onlooker.tries(ask(YIELD))).toBe('not-yours')
    expect(await onlooker.tries({ type: 'takeSeat', fighter: ERIK })).toBe('not-yours')
    await maker.must(ask(YIELD))
    expect(await onlooker.tries({ type: 'rematch', fight: 1 })).toBe('not-allowed')
    await maker.must({ type: 'rematch', fight: 1 })
    expect(asked(maker)).toEqual(['f1 card'])
  })
})

describe('a command that says what its sender had seen', () => {
  const latest = ({ state }) => state.story.at(-1).number

  test('does not ask to undo a later step', async () => {
    const { arve, arveAttacks } = await atSwordsLength()
    await arveAttacks(20, 20)
    const seen = latest(arve)
    await arveAttacks(20, 20)
    expect(await arve.tries({ ...ask({ type: 'undo' }), seen })).toBe('stale')
    expect(await arve.tries({ ...ask({ type: 'undo' }), seen: latest(arve) })).toBe('ok')
  })

  test('still counts when only another sub-fight has moved on', async () => {
    const table = await openTable({ kind: 'battle' })
    const arve = await table.player(ARVE)
    await table.adjust(ARVE, 'guard', 3)
    await arve.caughtUp()
    const seen = latest(arve)
    await table.adjust('f2', 'guard', 3)
    expect(await arve.tries({ ...ask({ type: 'undo' }), seen })).toBe('ok')
  })

  test('does not grant a request that has taken the place of the one that was read', async () => {
    const { gm, arve } = await atSwordsLength()
    await arve.must(ask(WORDS))
    await arve.must(settle(false))
    await arve.must(ask(YIELD))
    expect(await gm.tries({ ...settle(true), request: WORDS })).toBe('stale')
    expect(await gm.tries({ ...settle(true), request: YIELD })).toBe('ok')
  })

  test('does not take away the modifier that has moved up into a removed one’s place', async () => {
    const { table, gm } = await atSwordsLength()
    for (const value of [1, 2])
      await gm.must(table.ruling({ type: 'modify', fighter: ARVE, value, on: 'all', lasts: 'fight' }))
    const removal = { ...table.ruling({ type: 'unmodify', fighter: ARVE, index: 0 }), seen: latest(gm) }
    expect([await gm.tries(removal), await gm.tries(removal)]).toEqual(['ok', 'stale'])
    expect(fighterOf(gm, ARVE).known.modifiers).toMatchObject([{ value: 2 }])
  })
})
