import { expect, test } from 'vitest'
import { ARCHER, asked, ENEMIES, eventsOf, fighterOf, HEROES, openTable, roundOf, sheet, TROLL } from './harness'

const WISHES = { card: 'advance', action: 'attack', reaction: 'defend' }
const answerTo = ({ fields: [{ name }] }) => ({ [name]: WISHES[name] })

test('the sample battle is ready for players: four heroes to pick, and four veiled enemies on autopilot', async () => {
  const table = await openTable({ kind: 'battle' })
  const roster = Object.values((await table.player()).view.roster)
  const idsOf = (mark) => roster.filter((entry) => entry[mark]).map(({ id }) => id)
  expect([idsOf('id'), idsOf('vacant'), idsOf('veiled')]).toEqual([[...HEROES, ...ENEMIES], HEROES, ENEMIES])
  expect(asked(table.gm)).toEqual(HEROES.map((hero) => `${hero} card`))
  expect([TROLL, ARCHER].map((id) => table.gm.view.roster[id].reserved)).toEqual([true, true])
})

test('four against four with the enemies on autopilot needs no command from the GM, round after round', async () => {
  const table = await openTable({ kind: 'battle' })
  const players = []
  for (const hero of HEROES) players.push(await table.player(hero))
  table.gm.close()

  while (HEROES.some((hero) => roundOf(players[0], hero) <= 4)) {
    for (const player of players) await player.caughtUp()
    const player = players.find((each) => each.prompt())
    await player.answer(answerTo(player.prompt()))
    await players[0].caughtUp()
  }
  expect(eventsOf(players[0], 'revealed')).toHaveLength(4 * 4)
  expect(eventsOf(players[0], 'exchanged').length).toBeGreaterThan(8)
})

test('a troll and an archer arrive from the reserve, veiled, and fight on autopilot', async () => {
  const table = await openTable({ kind: 'battle' })
  const { gm } = table
  const arve = await table.player('f1')
  for (const fighter of [TROLL, ARCHER]) await gm.must({ type: 'bringIn', fight: 1, fighter })
  expect(await gm.tries({ type: 'bringIn', fight: 1, fighter: TROLL })).toBe('bad-ruling')
  await gm.must(table.ruling({ type: 'join', fighter: TROLL, opponent: 'f1' }))
  await arve.answer({ 'card@f5': 'hold', [`card@${TROLL}`]: 'hold' })

  expect(eventsOf(arve, 'arrived').map(({ fighter }) => fighter)).toEqual([TROLL, ARCHER])
  expect([TROLL, ARCHER].map((id) => fighterOf(arve, id).known)).toEqual([undefined, undefined])
  expect([eventsOf(arve, 'revealed').length, eventsOf(arve, 'loosed').length]).toEqual([2, 1])
})

test('the spotlight is shown to spectators, and cannot fall on the reserve', async () => {
  const table = await openTable({ kind: 'battle' })
  const spectator = await table.spectator()
  const light = (fighter) => table.gm.tries({ type: 'spotlight', fight: 1, fighter })
  expect([await light('f2'), await light(TROLL)]).toEqual(['ok', 'no-such-fighter'])
  expect((await spectator.caughtUp()).fight.spotlight).toBe('f2')
  await light(undefined)
  expect((await spectator.caughtUp()).fight.spotlight).toBeUndefined()
})

test('a fight of 200 starts, plays a round and takes no more', async () => {
  const table = await openTable({ empty: true })
  const { gm } = table
  const weapons = [{ name: 'Spear', length: 'spear', skill: 'polearms', damage: '1d6' }]
  const sheets = Array.from({ length: 201 }, (_, at) =>
    sheet(`Thrall ${at}`, { side: at % 2 ? 'enemies' : 'heroes', weapons }),
  )
  await gm.must({ type: 'addFighters', system: 'gard', sheets })
  const fighters = Object.keys(gm.view.gm.library).slice(0, 200)
  await table.control(fighters, { pilot: 'steady' })
  await gm.must({ type: 'setTempo', pace: 100, timer: 0 })
  await gm.must({ type: 'startFight', system: 'gard', fighters })
  expect((await gm.send({ type: 'bringIn', fight: 1, fighter: 'f201' })).refusal.message).toContain('200')

  const subFights = ({ view }) => Object.values(view.fight.scene.subFights)
  await gm.until((state) => subFights(state).every(({ round }) => round > 1))
  expect(subFights(gm)).toHaveLength(100)
})
