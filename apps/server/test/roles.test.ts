import { makeKey } from '@holmgang/client'
import type { Command } from '@holmgang/protocol'
import { envelopeSchema } from '@holmgang/protocol/schemas'
import { expect, test } from 'vitest'
import { hashKey } from '../src/table/keys'
import {
  ARVE,
  bearer,
  ERIK,
  idOf,
  inMatch,
  MAKER,
  openChallenge,
  openGauntlet,
  openMatch,
  openNight,
  openTable,
  playRound,
  sheet,
} from './harness'

const gmOnly = { owner: 'not-allowed', stranger: 'not-allowed', spectator: 'not-allowed', gm: 'ok' }
const ownerOnly = { gm: 'not-yours', stranger: 'not-yours', spectator: 'not-allowed', owner: 'ok' }
const ownerOrGm = { stranger: 'not-yours', spectator: 'not-allowed', owner: 'ok', gm: 'ok' }
const seatedOrGm = { ...ownerOrGm, stranger: 'not-allowed' }

const gmOnlyForTheVeiled = { ...gmOnly, stranger: 'not-yours' }
const noOne = { ...gmOnly, gm: 'not-allowed' }

const closed = ({ gm }) => gm.must({ type: 'closeFight', fight: 1 })
const won = (table) => table.adjust(ERIK, 'bodyPoints', 0)
const adjusted = (table) => table.adjust(ERIK, 'guard', 1)
const joined = (table) => table.add(sheet('Tyra'))
const WORDS = { fight: 1, fighter: ARVE, request: { type: 'words', text: 'I run' } }
const TYRA = { system: 'gard', sheet: sheet('Tyra') }
const OWNERS_KEY = makeKey()
const OWNER = { phone: hashKey(OWNERS_KEY) }

async function undone(table) {
  await adjusted(table)
  await table.gm.must({ type: 'undo', fight: 1, steps: [1] })
}

const CALL = { fight: 1, fighter: ARVE, expression: 'd6' }
const asked = (_, { owner }) => owner.must({ type: 'ask', ...WORDS })

async function called(table, roles) {
  await asked(table, roles)
  await table.gm.must({ type: 'callRoll', ...CALL })
}

async function rolled(table, roles) {
  await called(table, roles)
  await table.gm.must({ type: 'rollCalled', ...CALL, faces: [4] })
}

async function woundedWithSalve(table) {
  await closed(table)
  const abilities = [{ name: 'Salve', reach: 'self', effect: 'heal', dice: '1' }]
  await table.gm.must({
    type: 'saveFighter',
    fighter: ARVE,
    system: 'gard',
    sheet: sheet('Arve', { wounds: 9, abilities }),
  })
}

/** The rest of a command that is good in itself, what each role gets for it in turn, and what must come first. */
const COMMANDS: Record<Command['type'], unknown[]> = {
  takeSeat: [{ fighter: ARVE }, { gm: 'not-allowed', stranger: 'seat-taken', spectator: 'not-allowed', owner: 'ok' }],
  proposeFighter: [TYRA, { gm: 'not-allowed', spectator: 'not-allowed', stranger: 'ok', owner: 'ok' }],
  ask: [WORDS, { ...ownerOnly, gm: 'not-allowed' }],

  freeSeat: [{ fighter: ARVE }, ownerOrGm],
  answer: [{ prompt: '1.1', answer: { card: 'hold' } }, ownerOrGm, (table) => table.player(ERIK)],
  // A card is no roll, which only those who may answer it are told. The real dice's tests have the rest.
  rollFor: [
    { prompt: '1.1' },
    { ...ownerOrGm, owner: 'illegal-answer', gm: 'illegal-answer' },
    (table) => table.player(ERIK),
  ],
  giveOrders: [{ fighter: ARVE, orders: { action: 'attack' } }, ownerOnly],
  pressOn: [{ fighter: ARVE, on: true }, ownerOnly],
  control: [{ fighters: [ARVE], dice: 'real' }, ownerOrGm],
  settleRequest: [{ fight: 1, fighter: ARVE, granted: true }, { ...gmOnly, stranger: 'not-yours' }, asked],
  callRoll: [CALL, gmOnly, asked],
  rollCalled: [CALL, { ...ownerOrGm, gm: 'stale' }, called],
  applyRoll: [{ fight: 1, fighter: ARVE, total: 4, target: ERIK, as: 'damage' }, gmOnly, rolled],
  roll: [{ expression: 'd6' }, seatedOrGm],
  pause: [{ fight: 1, paused: true }, seatedOrGm],

  saveFighter: [TYRA, gmOnly],
  addFighters: [{ system: 'gard', sheets: [sheet('Tyra')] }, gmOnly],
  copyFighter: [{ fighter: ARVE }, gmOnly],
  noteFighter: [{ fighter: ARVE, note: 'Cursed' }, gmOnly],
  removeFighter: [{ fighter: ARVE }, gmOnly, closed],
  admitFighter: [
    { ...OWNER, admitted: true },
    gmOnly,
    (_, { owner }) => owner.must({ type: 'proposeFighter', ...TYRA }),
  ],
  saveEncounter: [{ name: 'The ford', system: 'gard', fighters: [ARVE, ERIK] }, gmOnly],
  removeEncounter: [{ name: 'The ford' }, gmOnly],
  saveGear: [{ system: 'gard', item: { kind: 'armour', name: 'Scales', armour: 4 } }, gmOnly],
  removeGear: [{ system: 'gard', kind: 'armour', name: 'Scales' }, gmOnly],
  savePreset: [{ system: 'gard', name: 'Grim', settings: { bodyParts: 'on' } }, gmOnly],
  removePreset: [{ system: 'gard', name: 'Grim' }, gmOnly],
  importPack: [{ pack: { format: 'holmgang-pack', version: 1, system: 'gard' } }, gmOnly],
  passDays: [{ days: 1 }, gmOnly, closed],
  pickSystem: [{ system: 'gard' }, gmOnly, closed],
  startFight: [{ system: 'gard', fighters: [ARVE, ERIK] }, gmOnly, closed],
  reserve: [{ fight: 1, fighter: 'f3', reserved: true }, gmOnly, joined],
  bringIn: [{ fight: 1, fighter: 'f3' }, gmOnly, joined],
  rule: [{ fight: 1, ruling: { type: 'adjust', fighter: ARVE, track: 'guard', to: 1 } }, gmOnly],
  undo: [{ fight: 1, steps: [1] }, gmOnly, adjusted],
  redo: [{ fight: 1, step: 1 }, gmOnly, undone],
  spotlight: [{ fight: 1, fighter: ARVE }, gmOnly],
  setTempo: [{ pace: 500, timer: 60 }, gmOnly],
  rematch: [{ fight: 1 }, gmOnly, won],
  closeFight: [{ fight: 1 }, gmOnly],
  heal: [{ fight: 1, fighter: ARVE, remedy: 'Salve' }, ownerOrGm, woundedWithSalve],
  handOver: [{ fight: 1, from: ARVE, to: ERIK, kind: 'weapon', name: 'Broadsword' }, gmOnlyForTheVeiled, closed],
  endAftermath: [{ fight: 1 }, gmOnly, closed],
  handSeat: [{ fighter: ERIK, ...OWNER }, gmOnly],
  removePlayer: [OWNER, gmOnly],
  readmitPlayer: [OWNER, gmOnly],
  lockTable: [{ locked: true }, gmOnly],
  showInvitation: [{ shown: true }, gmOnly],
  setBackdrop: [{ backdrop: 'ford' }, gmOnly],
  showOdds: [{ shown: false }, gmOnly],
  renameTable: [{ name: 'Mine' }, gmOnly],
  renewGmKey: [{ key: makeKey() }, gmOnly],
  renewWatchLink: [{}, gmOnly],
  renewCode: [{}, gmOnly],
  accept: [{}, noOne],
  yield: [
    { fight: 1, fighter: ARVE },
    { ...gmOnly, gm: 'not-allowed', stranger: 'not-yours' },
  ],
  takeOn: [{ opponent: 'goblin' }, noOne],

  enter: [{ name: 'Tyra', duellist: 'ulf' }, noOne],
  predict: [{ fight: 1, winner: 'e1' }, noOne],
  withdraw: [{ entrant: 'e1' }, noOne],
  startNight: [{ format: 'knockout' }, noOne],
  admitEntrant: [{ entrant: 'e1' }, noOne],
  correctResult: [{ fight: 1, winner: 'e1' }, noOne],
  endNight: [{}, noOne],
}

/** Each role tries the command in turn. A refusal must change nothing that the witnesses see. */
async function expectResults(roles, command, results, [one, other]) {
  const views = async () => [await one.caughtUp(), await other.caughtUp()]
  for (const [role, result] of Object.entries(results)) {
    const before = await views()
    expect(await roles[role].tries(command), role).toBe(result)
    if (result !== 'ok') expect(await views()).toEqual(before)
  }
}

test('P13 no command is missing from these tests', () => {
  const types = envelopeSchema.shape.command.def.options.flatMap(({ shape }) => shape.type.def.values)
  expect(Object.keys(COMMANDS).sort()).toEqual(types.sort())
})

test.each(Object.entries(COMMANDS))('P13 %s is authorised for each role', async (type, [rest, results, prepare]) => {
  const table = await openTable()
  const roles = {
    gm: table.gm,
    owner: await table.server.connect({ ...table.asPlayer(), key: OWNERS_KEY }),
    stranger: await table.player(),
    spectator: await table.spectator(),
  }
  await roles.owner.must({ type: 'takeSeat', fighter: ARVE })
  await prepare?.(table, roles)
  await expectResults(roles, { type, ...rest }, results, [roles.gm, roles.owner])
})

const nobody = { onlooker: 'not-allowed', rival: 'not-allowed', maker: 'not-allowed' }
const makerOnly = { onlooker: 'not-yours', rival: 'not-yours', maker: 'ok' }
const duellists = { onlooker: 'not-allowed', rival: 'ok', maker: 'ok' }
const OOPS = { fight: 1, fighter: MAKER, request: { type: 'undo' } }

/** What each phone gets for the same commands at a challenge, where it is not that nobody may. */
const AT_A_CHALLENGE: Partial<Record<Command['type'], unknown[]>> = {
  takeSeat: [{ onlooker: 'seat-taken', rival: 'seat-taken', maker: 'ok' }],
  ask: [makerOnly, OOPS, playRound],
  answer: [makerOnly],
  rollFor: [{ ...makerOnly, maker: 'illegal-answer' }],
  giveOrders: [makerOnly],
  pressOn: [makerOnly],
  settleRequest: [
    { onlooker: 'not-yours', maker: 'not-allowed', rival: 'ok' },
    undefined,
    (table) => playRound(table).then(() => table.maker.must({ type: 'ask', ...OOPS })),
  ],
  roll: [duellists],
  pause: [duellists],
  rematch: [duellists, undefined, ({ maker }) => maker.must({ type: 'yield', fight: 1, fighter: MAKER })],
  accept: [{ onlooker: 'seat-taken', maker: 'not-allowed', rival: 'ok' }],
  yield: [makerOnly],
}

test.each(Object.keys(COMMANDS))('P13 at a challenge, %s is authorised for each role', async (type) => {
  const [results = nobody, rest = COMMANDS[type][0], prepare] = AT_A_CHALLENGE[type] ?? []
  const table = await openChallenge()
  const roles = { ...table, onlooker: await table.player() }
  await prepare?.(table)

  await expectResults(roles, { type, ...rest }, results, [roles.maker, roles.rival])
})

const noneOfThem = { spectator: 'not-allowed', guest: 'not-allowed', waiting: 'not-allowed', playing: 'not-allowed' }
const hostOnly = { ...noneOfThem, host: 'ok' }
const playerOnly = { ...noneOfThem, guest: 'not-yours', waiting: 'not-yours', host: 'not-allowed', playing: 'ok' }
const phoneOf = ({ waiting }) => ({ phone: waiting.view.phone.id })

/** The same at a club night whose first match is on. `playing` is the first of its two. */
const AT_A_NIGHT: Partial<Record<Command['type'], unknown[]>> = {
  ...Object.fromEntries(
    'pause setTempo lockTable showOdds showInvitation setBackdrop renameTable renewGmKey renewWatchLink renewCode endNight'
      .split(' ')
      .map((type) => [type, [hostOnly]]),
  ),
  removePlayer: [hostOnly, phoneOf],
  readmitPlayer: [hostOnly, phoneOf],
  takeSeat: [{ ...playerOnly, guest: 'seat-taken', waiting: 'seat-taken' }],
  ask: [{ ...playerOnly, playing: 'not-allowed' }, () => OOPS],
  answer: [playerOnly, ({ playing }) => ({ prompt: playing.prompt().id, answer: { card: 'hold' } })],
  rollFor: [{ ...playerOnly, playing: 'illegal-answer' }, ({ playing }) => ({ prompt: playing.prompt().id })],
  giveOrders: [playerOnly],
  pressOn: [playerOnly],
  settleRequest: [{ ...playerOnly, playing: 'not-allowed' }],
  roll: [{ ...noneOfThem, host: 'not-allowed', playing: 'ok' }],
  yield: [playerOnly],
  enter: [{ spectator: 'not-allowed', host: 'not-allowed', guest: 'ok', waiting: 'name-taken' }],
  predict: [
    { spectator: 'not-allowed', host: 'not-allowed', guest: 'not-allowed', playing: 'not-allowed', waiting: 'ok' },
    ({ playing }) => ({ fight: 1, winner: idOf(playing) }),
  ],
  withdraw: [
    { spectator: 'not-allowed', guest: 'not-yours', playing: 'not-yours', waiting: 'ok', host: 'ok' },
    ({ waiting }) => ({ entrant: idOf(waiting) }),
  ],
  startNight: [{ ...hostOnly, host: 'too-late' }],
  admitEntrant: [hostOnly],
  correctResult: [{ ...hostOnly, host: 'stale' }],
}

test.each(Object.keys(COMMANDS))('P13 at a club night, %s is authorised for each role', async (type) => {
  const [results = { ...noneOfThem, host: 'not-allowed' }, restFor = () => COMMANDS[type][0]] = AT_A_NIGHT[type] ?? []
  const night = await openNight(['Åsa', 'Bo', 'Cia', 'Dan'])
  await night.start()
  // The call is waited out only for the commands that need cards.
  const [playing] = ['answer', 'rollFor'].includes(type) ? await night.begun() : night.playing()
  for (const phone of night.phones) await phone.caughtUp()
  const roles = {
    host: night.host,
    playing,
    waiting: night.phones.find(({ view }) => !inMatch(view)),
    guest: await night.player(),
    spectator: await night.spectator(),
  }

  await expectResults(roles, { type, ...restFor(roles) }, results, [night.host, playing])
})

test('P13 in practice, an onlooker can give no command that touches the match', async () => {
  const table = await openMatch({ kind: 'practice', terms: 'holmgang' })
  const onlooker = await table.player()
  const { fight, roster, match } = await table.maker.caughtUp()
  const taken = []
  for (const [type, [rest]] of Object.entries(COMMANDS))
    if ((await onlooker.send({ type, ...rest })).ok) taken.push(type)
  expect(taken).toEqual(['proposeFighter'])
  expect(await table.maker.caughtUp()).toMatchObject({ fight, roster, match })
})

test('P13 in a gauntlet, only its player takes on an opponent, and an onlooker can give no command', async () => {
  const table = await openGauntlet()
  const onlooker = await table.player()
  expect(await onlooker.tries({ type: 'takeOn', opponent: 'goblin' })).toBe('not-yours')
  await table.takeOn('goblin')
  const before = await table.maker.caughtUp()
  for (const [type, [rest]] of Object.entries(COMMANDS))
    expect(await onlooker.tries({ type, ...rest }), type).not.toBe('ok')
  expect(await table.maker.caughtUp()).toEqual(before)
})

test('P13 no key opens a challenge as its GM', async () => {
  const { id, server, maker } = await openChallenge()
  const { key } = maker.credentials
  expect((await server.connect({ role: 'gm', table: id, key })).state.refusal.code).toBe('wrong-key')
  for (const headers of [{}, bearer(key)])
    expect((await server.get(`/api/tables/${id}/archive`, headers)).status).toBe(403)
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

test.each([{ veiled: false }, { offered: true }, { pilot: 'steady' }])('P13 a player cannot set %j', async (how) => {
  const arve = await (await openTable()).player(ARVE)
  expect(await arve.tries({ type: 'control', fighters: [ARVE], ...how })).toBe('not-allowed')
})

test('P13 a player may make the rulings that are their own fighter’s, unless the fight is paused', async () => {
  const table = await openTable({ kind: 'battle' })
  const leader = await table.add(sheet('Tyra', { levels: { Ledare: 1 } }))
  await table.gm.must({ type: 'bringIn', fight: 1, fighter: leader })
  const [tyra, arve] = [await table.player(leader), await table.player(ARVE)]
  const rally = table.ruling({ type: 'rally', fighter: leader, ally: ARVE, points: 1 })
  expect([await arve.tries(rally), await tyra.tries(rally)]).toEqual(['not-allowed', 'ok'])
  await table.gm.must({ type: 'pause', fight: 1, paused: true })
  expect(await tyra.tries(rally)).toBe('paused')
})

test('P13 over HTTP only the table’s own GM takes its archive or gives commands, and only from our pages', async () => {
  const table = await openTable()
  const { server, gm } = table
  const [arve, neighbour, archive] = [await table.player(ARVE), await openTable({ server }), await table.archive()]
  const rename = { id: 'id', command: { type: 'renameTable', name: 'Mine' } }
  async function answersTo(headers, id = table.id) {
    const replies = [
      await server.get(`/api/tables/${id}/archive`, headers),
      await server.post(`/api/tables/${id}/commands`, rename, headers),
    ]
    return replies.map(({ status, refusal }) => `${status} ${refusal?.code}`)
  }
  const twice = (answer) => [answer, answer]
  const { key } = gm.credentials

  const wrongKeys = [
    arve.credentials.key,
    arve.credentials.code,
    table.asSpectator().pass,
    neighbour.gm.credentials.key,
    hashKey(key),
  ]
  for (const headers of [{}, ...wrongKeys.map(bearer)]) expect(await answersTo(headers)).toEqual(twice('403 wrong-key'))
  const foreign = { ...bearer(key), origin: 'https://other.example' }
  expect(await answersTo(foreign)).toEqual(twice('403 other-origin'))
  expect((await server.post('/api/archives', archive, foreign)).status).toBe(403)
  expect(await answersTo(bearer(key), 'none')).toEqual(twice('404 no-such-table'))
  expect((await gm.caughtUp()).name).toBe('The holm')

  expect(await answersTo(bearer(key))).toEqual(twice('200 undefined'))
  expect((await table.post({ type: 'takeSeat', fighter: ERIK })).refusal.code).toBe('not-allowed')
  await table.post({ type: 'renewGmKey', key: makeKey() })
  expect(await answersTo(bearer(key))).toEqual(twice('403 wrong-key'))
})
