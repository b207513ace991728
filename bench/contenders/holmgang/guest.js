import { connect } from './wire.js'

/** One client at a Holmgang table. Its counts carry over when it leaves and joins again. */
export class Guest {
  view
  reveals = 0
  /** Passages with at least one reveal in them. */
  revealingPassages = 0
  /** Rounds in which someone attacked. A lull is told as an exchange, and is not counted. */
  exchanges = 0
  events = 0
  #line

  constructor(origin, credentials, heard) {
    this.origin = origin
    this.credentials = credentials
    this.heard = heard
  }

  async join() {
    this.#line = await connect(this.origin, this.credentials, (view, passage) => {
      this.view = view
      if (passage) this.#count(passage.events)
      this.heard(this)
    })
    return this
  }

  get sealed() {
    return this.view.fight.waiting.some(({ sealed }) => sealed)
  }

  get far() {
    const [{ distance }] = Object.values(this.view.fight.scene.subFights)[0].pairs
    return distance === 'free' || distance === 'spear'
  }

  play(card) {
    const [{ id, fields }] = this.view.fight.prompts
    return this.send({ type: 'answer', prompt: id, answer: { [`card@${fields[0].toward}`]: card } })
  }

  send(command) {
    return this.#line.send(command)
  }

  hasSignFor = (word) => this.#line.words.includes(word)

  bytesRead() {
    return this.#line.bytesRead()
  }

  close() {
    this.#line.close()
  }

  #count(events) {
    this.events += events.length
    if (events.some(({ type }) => type === 'revealed')) this.revealingPassages += 1
    for (const { type, kind } of events) {
      if (type === 'revealed') this.reveals += 1
      if (type === 'exchanged' && kind !== 'lull') this.exchanges += 1
    }
  }
}
