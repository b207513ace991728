import { makeKey } from '@holmgang/client'
import { DEFAULT_SETTINGS, PRESETS } from '@holmgang/rules/gard'
import { expect, test } from 'vitest'
import { renewGmKey } from '../src'
import { asked, eventsOf, lastFrameOf, MAKER, namesIn, openGauntlet, openServer, RIVAL, storeAt } from './harness'

const UNTRIED = { wins: 0, losses: 0 }

test('a gauntlet begins with no fight, and with only the goblin to take on', async () => {
  const { maker, takeOn } = await openGauntlet()
  expect([maker.view.fight, maker.view.gauntlet]).toEqual([undefined, { scores: { goblin: UNTRIED } }])

  await takeOn('goblin', { duellist: 'tove' })
  expect([namesIn(maker), asked(maker), maker.view.backdrop]).toEqual([['Tove', 'Gnag'], ['f1 card'], 'forest'])
  expect(maker.view.fight.scene.settings).toEqual({ ...DEFAULT_SETTINGS, ...PRESETS.holmgang, match: 'on' })
  await maker.answer({ card: 'retreat' })
  expect(eventsOf(maker, 'read')).toMatchObject([{ by: MAKER, on: RIVAL }])
  expect(asked(maker)).toEqual(['f1 card'])
})

test('a win opens the next opponent, a loss does not, and one who is beaten can be fought again', async () => {
  const { maker, takeOn, giveUp, beat } = await openGauntlet()
  await takeOn('goblin')
  await giveUp()
  expect(maker.view.gauntlet).toEqual({ facing: 'goblin', scores: { goblin: { wins: 0, losses: 1 } } })
  expect(await maker.tries({ type: 'takeOn', opponent: 'dwarf' })).toBe('not-allowed')

  await beat('goblin')
  expect(maker.view.gauntlet.scores).toEqual({ goblin: { wins: 1, losses: 1 }, dwarf: UNTRIED })
  expect(await maker.tries({ type: 'takeOn', opponent: 'wolves' })).toBe('not-allowed')
  await takeOn('goblin')
  await giveUp()
  expect(maker.view.gauntlet.scores).toEqual({ goblin: { wins: 1, losses: 2 }, dwarf: UNTRIED })
})

test('a band fights together, leaves when another is taken on, and is still in its replay', async () => {
  const { maker, takeOn, giveUp, beat } = await openGauntlet()
  await beat('goblin', 'dwarf')
  await takeOn('wolves')
  const { number } = maker.view.fight
  expect(namesIn(maker)).toEqual(['Orm', 'Sköll', 'Hati'])
  expect(maker.prompt().fields.map(({ toward }) => toward)).toEqual(['f2', 'f3'])
  await giveUp()
  expect(maker.view.fight.outcome).toEqual({ winner: 'enemies' })

  await takeOn('dwarf')
  expect([namesIn(maker), maker.view.backdrop]).toEqual([['Orm', 'Brokk'], 'hall'])
  expect(namesIn({ view: lastFrameOf(await maker.replay(number)) })).toEqual(['Orm', 'Sköll', 'Hati'])
})

test('progress and the fight under way outlive a restart', async () => {
  const { maker, server, takeOn, beat } = await openGauntlet()
  await beat('goblin')
  await takeOn('dwarf')
  await maker.answer({ card: 'hold' })
  const { gauntlet, fight } = maker.view
  await server.restart()
  const back = await server.connect(maker.credentials)
  expect([back.view.gauntlet, back.view.fight.scene]).toEqual([gauntlet, fight.scene])
})

test('of two taps at once, one begins a fight', async () => {
  const { maker } = await openGauntlet()
  const tap = () => maker.tries({ type: 'takeOn', opponent: 'goblin' })
  expect(await Promise.all([tap(), tap()])).toEqual(['ok', 'in-fight'])
  expect(maker.view.fight.number).toBe(1)
})

test.each([
  { opponent: 'ylva' },
  { opponent: '__proto__' },
  { opponent: 1 },
  { opponent: 'goblin', pick: { duellist: 'dragon' } },
])('P15 taking on %j is refused', async (wanted) => {
  const { maker } = await openGauntlet()
  expect([await maker.tries({ type: 'takeOn', ...wanted }), maker.view.fight]).toEqual(['invalid', undefined])
})

test.each([{ terms: 'fall' }, { opponent: {} }, { system: 'veus' }])(
  'P15 no gauntlet is made with %j',
  async (wanted) => {
    const made = await (await openServer()).post('/api/tables', {
      key: makeKey(),
      name: 'Mine',
      kind: 'gauntlet',
      ...wanted,
    })
    expect(made).toMatchObject({ status: 400, refusal: { code: 'invalid' } })
  },
)

test('the player is not told the opponent’s style, and cannot get round it', async () => {
  const { maker, server, id, takeOn } = await openGauntlet()
  await takeOn('goblin')
  await maker.answer({ card: 'hold' })
  expect(maker.view.roster[RIVAL].pilot).toBeUndefined()
  const asks = (request) => ({ type: 'ask', fight: 1, fighter: MAKER, request })
  const shortcuts = [
    asks({ type: 'undo' }),
    asks({ type: 'ruling', ruling: { type: 'concede', fighter: RIVAL } }),
    { type: 'control', fighters: [RIVAL], pilot: 'random' },
    { type: 'control', fighters: [MAKER], dice: 'real' },
    { type: 'rematch', fight: 1, now: true },
  ]
  for (const command of shortcuts) expect(await maker.tries(command), JSON.stringify(command)).toBe('not-allowed')
  expect(await maker.tries(asks({ type: 'claim' }))).toBe('stale')
  expect((await server.connect({ role: 'gm', table: id, key: maker.credentials.key })).state.refusal.code).toBe(
    'wrong-key',
  )
  await expect(renewGmKey(await storeAt(server.store), id)).rejects.toThrow('is a gauntlet, which has no GM')
})

test('an onlooker sees the progress, and cannot take the empty place', async () => {
  const { maker, player } = await openGauntlet()
  const onlooker = await player()
  expect(onlooker.view.gauntlet).toEqual(maker.view.gauntlet)
  expect(await onlooker.tries({ type: 'accept' })).toBe('not-allowed')
})
