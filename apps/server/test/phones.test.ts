import { describe, expect, test } from 'vitest'
import { ARVE, asked, atSwordsLength, ERIK, eventsOf, openTable, sheet } from './harness'

const phoneOf = ({ view }) => view.phone.id
const dismissal = async (client) => (await client.until(({ status }) => status === 'refused')).refusal.code
const refusalOf = async ({ server }, credentials) => (await server.wire(credentials)).refusal?.code
const actFor = async (gm, answer) =>
  gm.tries({ type: 'answer', prompt: (await gm.caughtUp()).fight.playersPrompts[0].id, answer })

describe('P20 for an absent player', () => {
  test('the GM plays a whole round, dice and all, which is logged, and the seat stays theirs', async () => {
    const { table, gm, arve } = await atSwordsLength()
    await arve.must({ type: 'control', fighters: [ARVE], dice: 'real' })
    arve.line.down()
    expect(await actFor(gm, { card: 'hold' })).toBe('enemy-first')
    await gm.answer({ card: 'hold' })
    expect([await actFor(gm, { card: 'hold' }), await actFor(gm, { action: 'attack' })]).toEqual(['ok', 'ok'])
    await gm.answer({ reaction: 'defend' })
    expect(await actFor(gm, { attack: 20 })).toBe('ok')

    arve.line.up()
    await table.gm.until(({ view }) => view.roster[ARVE].player === 'phone')
    await arve.answer({ card: 'hold' })
    expect(arve.state.story.flatMap(({ notes = [] }) => notes)).toEqual(
      Array(3).fill({ type: 'actedFor', fighter: ARVE }),
    )
  })

  test('the GM sets the autopilot, and takes back its card by switching it off', async () => {
    const { table, gm } = await atSwordsLength()
    await table.control(ARVE, { pilot: 'steady' })
    expect(asked(gm)).toEqual(['f2 card'])
    await table.control(ARVE, { pilot: 'off' })
    expect(asked(gm)).toEqual(['f2 card', 'f1 card'])
    expect(await gm.tries({ type: 'control', fighters: [ARVE], pilot: 'berserk' })).toBe('invalid')
  })

  test('the GM hands the seat to another phone, which is not shown the sealed card and may change it', async () => {
    const { table, gm, arve } = await atSwordsLength()
    await arve.answer({ card: 'advance' })
    const heir = await table.player()
    await gm.must({ type: 'handSeat', fighter: ARVE, phone: phoneOf(heir) })
    await heir.caughtUp()
    expect([heir.prompt().sealed, heir.prompt().answer]).toEqual([true, undefined])
    expect(await arve.tries({ type: 'answer', prompt: heir.prompt().id, answer: { card: 'hold' } })).toBe('not-yours')

    await heir.answer({ card: 'retreat' })
    await gm.answer({ card: 'retreat' })
    expect(eventsOf(gm, 'revealed')[0].cards).toEqual(['retreat', 'retreat'])
  })

  test.each(['handSeat', 'removePlayer', 'admitFighter'])('%s needs a phone that is at the table', async (type) => {
    const { gm } = await openTable()
    const rest = { handSeat: { fighter: ARVE }, admitFighter: { admitted: true } }[type]
    for (const phone of ['nobody', 'gm', '__proto__']) expect(await gm.tries({ type, phone, ...rest })).toBe('invalid')
  })
})

test('P20 a removed player loses every seat and is shut out for good', async () => {
  const table = await openTable()
  const { gm } = table
  const pest = await table.player(ARVE)
  await pest.must({ type: 'takeSeat', fighter: ERIK })
  await gm.must({ type: 'removePlayer', phone: phoneOf(pest) })
  expect(await dismissal(pest)).toBe('removed')
  expect([gm.view.gm.phones, gm.view.fight.prompts.length]).toEqual([{}, 2])
  await table.server.restart()
  expect(await refusalOf(table, pest.credentials)).toBe('removed')
})

test('P13 a locked table keeps its seated players and its spectators, and takes no other phone', async () => {
  const table = await openTable()
  const [arve, onlooker] = [await table.player(ARVE), await table.player()]
  await table.gm.must({ type: 'lockTable', locked: true })
  expect(await dismissal(onlooker)).toBe('table-locked')
  const comers = [table.asPlayer(), arve.credentials, table.asSpectator()]
  expect(await Promise.all(comers.map((each) => refusalOf(table, each)))).toEqual([
    'table-locked',
    undefined,
    undefined,
  ])
  await table.gm.must({ type: 'lockTable', locked: false })
  expect(await refusalOf(table, onlooker.credentials)).toBeUndefined()
})

test('P13 after a new code, the old one opens the table only for those who have seats', async () => {
  const table = await openTable()
  const [arve, onlooker] = [await table.player(ARVE), await table.player()]
  await table.gm.must({ type: 'renewCode' })
  expect(await dismissal(onlooker)).toBe('no-such-table')
  await table.server.restart()
  const { code } = await arve.caughtUp()
  expect(code).not.toBe(arve.credentials.code)
  expect(await refusalOf(table, table.asPlayer())).toBe('no-such-table')
  expect(await refusalOf(table, { ...table.asPlayer(), code })).toBeUndefined()
})

test('a seated player who came by the old code can give up one fighter for another', async () => {
  const table = await openTable()
  const arve = await table.player(ARVE)
  await table.gm.must({ type: 'renewCode' })
  await arve.must({ type: 'takeSeat', fighter: ERIK })
  await arve.must({ type: 'freeSeat', fighter: ARVE })
  expect(arve.view.fight.prompts.map(({ fighter }) => fighter)).toEqual([ERIK])
})

describe('a fighter that a player proposes', () => {
  const propose = (name) => ({ type: 'proposeFighter', system: 'gard', sheet: sheet(name) })

  test('is seen by the GM alone, and once admitted is in the library with its maker in the seat', async () => {
    const table = await openTable({ empty: true })
    const [maker, other] = [await table.player(), await table.player()]
    const before = other.view
    for (const name of ['Tira', 'Tyra']) await maker.must(propose(name))
    maker.line.down()
    await table.gm.until(({ view }) => view.gm.phones[phoneOf(maker)]?.awake === false)
    expect(table.gm.view.gm.phones[phoneOf(maker)].proposal.sheet.name).toBe('Tyra')
    expect([await other.caughtUp(), table.gm.view.gm.library]).toEqual([before, {}])

    await table.gm.must({ type: 'admitFighter', phone: phoneOf(maker), admitted: true })
    maker.line.up()
    const { view } = await maker.until((state) => state.view.roster.f1)
    expect([view.roster.f1, view.phone.proposal]).toMatchObject([{ name: 'Tyra', player: 'you' }, undefined])
  })

  test('can be turned down, and must be a sheet', async () => {
    const table = await openTable({ empty: true })
    const maker = await table.player()
    expect(await maker.tries(propose(''))).toBe('invalid')
    await maker.must(propose('Tyra'))
    await table.gm.must({ type: 'admitFighter', phone: phoneOf(maker), admitted: false })
    expect([(await maker.caughtUp()).phone.proposal, table.gm.view.gm.library]).toEqual([undefined, {}])
  })
})

test('a removed phone can be let back in, across a restart', async () => {
  const table = await openTable()
  const arve = await table.player(ARVE)
  const { id: phone } = arve.view.phone
  await table.gm.must({ type: 'removePlayer', phone })
  await table.server.restart()
  expect((await table.gm.caughtUp()).gm.removed).toEqual([phone])
  await table.gm.must({ type: 'readmitPlayer', phone })
  const back = await table.server.connect(arve.credentials)
  expect([await back.tries({ type: 'takeSeat', fighter: ARVE }), table.gm.view.gm.removed]).toEqual(['ok', []])
})

describe('a fighter that a phone brings', () => {
  async function proposed() {
    const table = await openTable()
    const player = await table.player()
    const propose = (made) => player.must({ type: 'proposeFighter', system: 'gard', sheet: made })
    await propose(sheet('Runa'))
    return { gm: table.gm, player, propose, phone: player.view.phone.id }
  }

  test('is said to be declined, until the phone brings another', async () => {
    const { gm, player, propose, phone } = await proposed()
    await gm.must({ type: 'admitFighter', phone, admitted: false })
    expect((await player.caughtUp()).phone.declined).toBe('Runa')
    await propose(sheet('Tyra'))
    expect(player.view.phone.declined).toBeUndefined()
  })

  test('is admitted as the GM read it, though the phone has since sent another', async () => {
    const { gm, propose, phone } = await proposed()
    await propose(sheet('Runa', { bodyPoints: 500 }))
    await gm.must({ type: 'admitFighter', phone, admitted: true, sheet: sheet('Runa') })
    expect(gm.view.gm.library.f3.sheet.bodyPoints).toBe(20)
  })
})
