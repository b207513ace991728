// Makes the fixtures of a new format: a table of every kind, caught in the middle of play, and stored in every way.
import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { anyAnswer, pick, seededDraw } from '../../../../packages/rules/test/chance'
import { postgresProgram } from '../../../../scripts/postgres.js'
import { backUp, restore } from '../../src'
import { openChallenge, openMatch, playRound } from './challenge'
import { openGauntlet } from './gauntlet'
import { openNight } from './night'
import { bearer, openServer } from './server'
import { freshStore, storeAt } from './stores'
import { HEROES, openTable, sheet, TROLL } from './table'

const PACK = new URL('../../../../examples/packs/bridge.json', import.meta.url)

/** All that a client is shown, but for the time of the next beat, whose wait begins again when a table is opened. */
export async function shownTo(client) {
  const { fight: { beatAt: _, ...fight } = {}, gm, ...table } = await client.caughtUp()
  const { fights } = await client.fights()
  return { credentials: client.credentials, ...table, ...fight, ...gm, fights, story: client.state.story.slice(-12) }
}

/** One of the clients answers a prompt of their own. False if none has any. */
export async function answerAny(clients, draw) {
  for (const client of clients) await client.caughtUp()
  const open = clients.flatMap((client) =>
    (client.view.fight?.prompts ?? []).flatMap((prompt) => (prompt.sealed || prompt.barred ? [] : { client, prompt })),
  )
  if (open.length === 0) return false
  const { client, prompt } = pick(draw, open)
  await client.must({ type: 'answer', prompt: prompt.id, answer: anyAnswer(draw, prompt) })
  return true
}

async function play(clients, answers) {
  const draw = seededDraw(answers)
  for (let left = answers; left > 0 && (await answerAny(clients, draw)); left -= 1);
  return clients
}

/** No beat comes while it is being looked at. */
async function slowTable(options) {
  const table = await openTable(options)
  await table.gm.must({ type: 'setTempo', pace: 30_000, timer: 0 })
  return table
}

async function battleIn(system, server) {
  const table = await slowTable({ server, system, kind: 'battle' })
  const { gm } = table
  await table.control(Object.keys(gm.view.gm.library), { pilot: 'off', dice: 'real' })
  await gm.must({ type: 'pause', fight: 1, paused: false })
  return play([gm, await table.player('f1')], 12)
}

/** It is long enough to have a checkpoint, and has a secret of each kind and a step that is undone. */
async function evening(server) {
  const table = await slowTable({ server, kind: 'battle' })
  const { gm } = table
  const [hero, other] = HEROES
  const [player, rowdy, maker] = [await table.player(hero), await table.player(other), await table.player()]
  await gm.must({ type: 'noteFighter', fighter: TROLL, note: 'Sover under bron.\u2028Väck honom inte!' })
  await gm.must({ type: 'saveEncounter', name: 'Bron', system: 'gard', fighters: [hero, TROLL] })
  await gm.must({ type: 'removePlayer', phone: rowdy.view.phone.id })
  await maker.must({ type: 'proposeFighter', system: 'gard', sheet: sheet('Åsa 𐌰') })
  await player.must({ type: 'giveOrders', fighter: hero, orders: { action: 'attack' } })
  await gm.must(table.ruling({ type: 'settle', settings: { bodyParts: 'on' } }))
  await gm.must({ type: 'bringIn', fight: 1, fighter: TROLL })
  for (let rolls = 0; rolls < 70; rolls += 1) await gm.must({ type: 'roll', expression: 'd20', secret: true })
  await play([gm, player], 30)
  await table.adjust(hero, 'guard', 1)
  await gm.must({ type: 'undo', fight: 1, steps: [Object.values(gm.view.gm.steps).at(-1).number] })
  await player.must({ type: 'ask', fight: 1, fighter: hero, request: { type: 'words', text: 'I kick sand' } })
  await gm.must({ type: 'renewWatchLink' })
  return [gm, player, maker, await table.spectator()]
}

async function practice(server) {
  const { gm } = await slowTable({ server, kind: 'practice' })
  const player = await server.connect({ role: 'player', code: gm.view.code, key: gm.credentials.key })
  return [gm, ...(await play([player], 5))]
}

/** A fight from a pack, with extras, abilities, a drop, morale and a roll that the GM has called for. */
async function campaign(server) {
  const table = await slowTable({ server, empty: true })
  const { gm } = table
  await gm.must({ type: 'importPack', pack: JSON.parse(readFileSync(PACK)) })
  await gm.must({ type: 'setBackdrop', backdrop: 'ford' })
  const turncoat = await table.add(sheet('Hrafn', { side: 'enemies', look: { folk: 'dwarf', beard: 'forked' } }))
  const [player, hopeful] = [await table.player('f1'), await table.player()]
  await hopeful.must({ type: 'proposeFighter', system: 'gard', sheet: sheet('Tor') })
  await gm.must({ type: 'admitFighter', phone: hopeful.view.phone.id, admitted: false })
  await gm.must({
    type: 'startFight',
    system: 'gard',
    fighters: ['f1', 'f2', turncoat],
    extras: { f2: 3 },
    sides: { [turncoat]: 'heroes' },
    settings: { behindEnemies: 'drop', narrow: 2, surprise: 'enemies', morale: 'first', reads: 'on' },
  })
  await table.adjust('f1', 'bodyPoints', 15)
  await play([gm, player], 25)
  await player.must({ type: 'ask', fight: 1, fighter: 'f1', request: { type: 'words', text: 'I cut the rope' } })
  await gm.must({ type: 'callRoll', fight: 1, fighter: 'f1', expression: '2d6 rope' })
  return [gm, player, hopeful]
}

async function aftermath(server) {
  const [gm, player, hopeful] = await campaign(server)
  await gm.must({ type: 'closeFight', fight: 1 })
  await gm.must({ type: 'handOver', fight: 1, to: 'f1', kind: 'armour', name: 'Dwarf mail' })
  await gm.must({ type: 'handOver', fight: 1, to: 'f3', kind: 'ability', name: 'Hurled boulder' })
  await player.must({ type: 'heal', fight: 1, fighter: 'f1', remedy: 'Healing potion' })
  return [gm, player, hopeful]
}

/** A rematch, with one card sealed. */
async function challenge(server) {
  const table = await openChallenge({ server, pick: { duellist: 'tove', name: 'Märta' } })
  const { maker, rival } = table
  await playRound(table)
  await rival.must({ type: 'yield', fight: 1, fighter: 'f2' })
  for (const player of [maker, rival]) await player.must({ type: 'rematch', fight: 1 })
  await maker.answer({ card: 'advance' })
  return [maker, rival]
}

async function sparring(server) {
  const { id, maker } = await openMatch({ server, kind: 'practice', opponent: { strength: 'master' } })
  return [await server.connect({ role: 'gm', table: id, key: maker.credentials.key }), ...(await play([maker], 2))]
}

async function gauntlet(server) {
  const table = await openGauntlet({ server })
  const [first] = Object.keys(table.maker.view.gauntlet.scores)
  await table.beat(first)
  await table.takeOn(Object.keys(table.maker.view.gauntlet.scores).at(-1))
  return [table.maker]
}

/** One match is decided, and the next has a prediction that is still secret. */
async function night(server) {
  const table = await openNight(['Alva', 'Bo', 'Cleo', 'Dag'], { server })
  await table.start()
  const [winner] = await table.playMatch()
  const [favourite] = table.playing()
  await winner.must({ type: 'predict', fight: 2, winner: favourite.view.phone.entrant })
  return [table.host, ...table.phones]
}

const TABLES = {
  ...Object.fromEntries(
    ['veus', 'fantastic-defence', 'hackmaster', 'got'].map((system) => [system, (server) => battleIn(system, server)]),
  ),
  ...{ evening, practice },
  ...{ campaign, aftermath, challenge, sparring, gauntlet, night },
}

/** The folder must be new, since fixtures are never changed once they are released. */
export async function recordFixtures(folder) {
  mkdirSync(folder)
  const save = (name, bytes) => writeFileSync(join(folder, name), name.endsWith('.gz') ? gzipSync(bytes) : bytes)
  const server = await openServer({ store: await freshStore('sqlite') })
  const seen = {}
  for (const [name, make] of Object.entries(TABLES)) {
    const clients = await make(server)
    seen[name] = await Promise.all(clients.map(shownTo))
    const { role, table, key } = clients[0].credentials
    if (role !== 'gm') continue
    const archive = await fetch(`${server.origin}/api/tables/${table}/archive`, { headers: bearer(key) })
    save(`${name}.holmgang.json`, await archive.text())
  }
  await server.stop()
  save('seen.json', JSON.stringify(seen))
  save('holmgang.sqlite.gz', readFileSync(join(server.store.DATA_DIR, 'holmgang.sqlite')))

  const [backup, postgres] = [join(folder, 'backup.gz'), await freshStore('postgres')]
  await backUp(await storeAt(server.store), backup)
  await restore(await storeAt(postgres), backup)
  const flags = ['--inserts', '--no-owner', '--no-privileges', postgres.DATABASE_URL]
  const dump = execFileSync(postgresProgram('pg_dump'), flags, { encoding: 'utf8', maxBuffer: 1e8 })
  // The lines that begin with a backslash are for psql alone.
  save('postgres.sql.gz', dump.replace(/^\\.*\n/gm, ''))
}
