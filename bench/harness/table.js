import { CARDS } from '../contenders/duel.js'

/** How many tables, or clients at one table, connect at a time. More would overflow a server's backlog. */
const AT_ONCE = 20

/**
 * One table's clients, and a round as every contender plays it.
 *
 * A client has `sealed` (it sees that a card is down), `reveals` (how many it has seen), `far` (the fighters are at most
 * a step from leaving each other's reach), `bytesRead()` and `close()`. A player's also has `play(card)`. Each calls
 * `heard` when it has applied a message.
 */
export class Table {
  /** The two players, the GM, and then the spectators. */
  clients = []
  rounds = 0
  #wait

  heard = (client) => {
    const wait = this.#wait
    if (wait?.holds(client) && wait.behind.delete(client) && wait.behind.size === 0) wait.resolve()
  }

  /** Settles once this has held for every client. */
  untilAll(holds) {
    const behind = new Set(this.clients.filter((client) => !holds(client)))
    return new Promise((resolve) => {
      this.#wait = { holds, behind, resolve }
      if (behind.size === 0) resolve()
    })
  }

  /** Gives the time from sending the last card until every client has applied the reveal, in ms. */
  async round() {
    const [first, last] = this.rounds % 2 ? [1, 0] : [0, 1]
    await Promise.all([this.untilAll(({ sealed }) => sealed), this.#play(first)])

    const round = ++this.rounds
    const revealed = this.untilAll(({ reveals }) => reveals === round).then(() => performance.now())
    const start = performance.now()
    const [end] = await Promise.all([revealed, this.#play(last)])
    await this.afterRound()
    return end - start
  }

  afterRound() {}

  get bytesToWatcher() {
    return this.clients.at(-1).bytesRead()
  }

  close() {
    for (const client of this.clients) client.close()
  }

  /** In Gard, getting out of reach refills Guard, so fights in which people retreat freely go on and on. */
  #play(seat) {
    const player = this.clients[seat]
    return player.play(player.far ? 'advance' : CARDS[Math.floor(Math.random() * CARDS.length)])
  }
}

/** A rival's table. Its players have seats 0 and 1, and its GM, in place 2, is one more who watches. */
export async function seated(spectators, connect) {
  const table = new Table()
  table.clients = await several(3 + spectators, (index) => connect(index < 2 ? index : undefined, table.heard, index))
  return table
}

export function openTables(contender, servers, count, options) {
  return several(count, () => contender.open(servers, 2, options))
}

export async function several(count, make) {
  const made = []
  while (made.length < count) {
    const length = Math.min(AT_ONCE, count - made.length)
    made.push(...(await Promise.all(Array.from({ length }, (_, index) => make(made.length + index)))))
  }
  return made
}
