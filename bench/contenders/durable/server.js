import { createServer } from 'node:http'
import { join } from 'node:path'
// From Holmgang's own packages, so that both commit through the same build of SQLite.
import Database from 'better-sqlite3'
import { Server } from 'socket.io'
import { newDuel, play, viewOf } from '../duel.js'

const database = new Database(join(process.env.DATA_DIR, 'duels.db'))
database.pragma('journal_mode = WAL')
database.pragma('synchronous = FULL')
// With no rowid the key is the only index, so most commits write one page.
database.exec(`CREATE TABLE IF NOT EXISTS cards (
  duel TEXT, number INTEGER, seat INTEGER NOT NULL, card TEXT NOT NULL, state TEXT NOT NULL,
  PRIMARY KEY (duel, number)
) WITHOUT ROWID`)
const insert = database.prepare('INSERT INTO cards VALUES (?, ?, ?, ?, ?)')
const latest = database.prepare('SELECT number, state FROM cards WHERE duel = ? ORDER BY number DESC LIMIT 1')

/** A player sees their own card while it is face down, and the GM how many cards have been played. */
const VIEWS = {
  first: ({ duel }) => ({ ...viewOf(duel), card: duel.cards[0] }),
  second: ({ duel }) => ({ ...viewOf(duel), card: duel.cards[1] }),
  gm: ({ duel, number }) => ({ ...viewOf(duel), number }),
  spectators: ({ duel }) => viewOf(duel),
}
const SEATS = ['first', 'second']

const http = createServer()
const io = new Server(http, { serveClient: false })
const tables = new Map()

function load(id) {
  const row = latest.get(id)
  return { id, number: row?.number ?? 0, duel: row ? JSON.parse(row.state) : newDuel(), present: 0 }
}

/** The card is played on a copy, so that a commit which fails leaves the table as it is on disk. */
function commit(table, seat, card) {
  const duel = { ...table.duel, cards: [...table.duel.cards], wounds: [...table.duel.wounds] }
  if (!play(duel, seat, card)) return false
  insert.run(table.id, table.number + 1, seat, card, JSON.stringify(duel))
  table.number += 1
  table.duel = duel
  return true
}

io.on('connection', (socket) => {
  const { table: id, audience } = socket.handshake.auth
  const table = tables.get(id) ?? load(id)
  tables.set(id, table)
  table.present += 1
  socket.join(`${id}/${audience}`)
  socket.emit('view', VIEWS[audience](table))
  socket.on('card', (card, ack) => {
    const ok = commit(table, SEATS.indexOf(audience), card)
    if (ok) for (const each in VIEWS) io.to(`${id}/${each}`).emit('view', VIEWS[each](table))
    ack({ ok })
  })
  socket.on('disconnect', () => {
    table.present -= 1
    if (table.present === 0) tables.delete(id)
  })
})

http.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${http.address().port}`))
