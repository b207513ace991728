import type { LinkState } from '@holmgang/client'
import type { FightView, OwnPrompt, Passage, TableView } from '@holmgang/protocol'
import type { Answer, PromptId } from '@holmgang/rules'
import { createStore } from 'zustand'
import { isAbout, type KeyedCue } from '../contract/cue'

/** A passage being acted out, or else the last that was. One that was skipped has no cues. */
export interface Show {
  readonly isOn: boolean
  /** All of its cues, and how many of them have begun. */
  readonly cues: readonly KeyedCue[]
  readonly begun: number
  /** By `performance.now()`. Every layer of the stage keeps to this one clock. */
  readonly beganAt: number
  /** How many times faster than usual. */
  readonly pace: number
  /** Prompts that are still on the screen, but that the server has closed. */
  readonly closed: readonly PromptId[]
}

/** A part of the page that can act passages out, or that asks for some to be. */
export interface Interest {
  cuesOf?(passage: Passage, before: TableView, after: TableView): readonly KeyedCue[]
  wants(cues: readonly KeyedCue[], after: FightView): boolean
}

/** A state that waits its turn, with the cues that lead to it. */
interface Update {
  readonly state: LinkState
  readonly cues: readonly KeyedCue[]
}

/** Each show that waits adds this much to the pace. */
const HURRY = 0.75
/** With this many waiting, only falls are acted out, and with three times as many, nothing. */
const FAR_BEHIND = 3

/**
 * State arrives at once, and this decides when it is shown. Screens read only what it publishes,
 * so none of them can tell a result before the stage has shown it.
 */
export class Director {
  readonly show = createStore<Show>(() => ({ isOn: false, cues: [], begun: 0, beganAt: 0, pace: 1, closed: [] }))
  readonly #publish: (state: LinkState) => void
  readonly #interests = new Set<Interest>()
  /** While a show is on, its update is the first. */
  #queue: Update[] = []
  #latest: LinkState
  #shown: LinkState
  #pace = 1
  #timer: ReturnType<typeof setTimeout> | undefined

  constructor(first: LinkState, publish: (state: LinkState) => void) {
    this.#latest = first
    this.#shown = first
    this.#publish = publish
  }

  /** Gives the way to withdraw it. */
  attend(interest: Interest): () => void {
    this.#interests.add(interest)
    return () => void this.#interests.delete(interest)
  }

  receive(state: LinkState, pace = 1): void {
    const isSameLink = state.status === this.#latest.status
    this.#queue.push({ state, cues: this.#cuesBetween(this.#latest, state) })
    this.#latest = state
    this.#pace = pace
    if (!state.view) this.skip()
    else if (!this.#timer) this.#next()
    else if (!isSameLink) this.#display(this.#shown)
  }

  /** Goes straight to the present. */
  skip(): void {
    clearTimeout(this.#timer)
    if (this.#timer) this.show.setState({ cues: [], begun: 0 })
    this.#queue = []
    this.#shown = this.#latest
    this.#next()
  }

  #cuesBetween(before: LinkState, { fresh, view }: LinkState): readonly KeyedCue[] {
    const isSameFight = view?.fight && view.fight.number === before.view?.fight?.number
    if (!fresh || fresh === before.fresh || !before.view || !isSameFight) return []
    return [...this.#interests].find(({ cuesOf }) => cuesOf)?.cuesOf?.(fresh, before.view, view) ?? []
  }

  #isWanted({ cues, state }: Update): boolean {
    const fight = state.view?.fight
    return !!fight && cues.length > 0 && [...this.#interests].some(({ wants }) => wants(cues, fight))
  }

  #behind(): number {
    return this.#queue.slice(1).filter((update) => this.#isWanted(update)).length
  }

  #isActed(update: Update): boolean {
    if (!this.#isWanted(update)) return false
    return this.#behind() < (update.cues.some(({ name }) => name === 'fall') ? 3 * FAR_BEHIND : FAR_BEHIND)
  }

  #next(): void {
    this.#timer = undefined
    for (let [update] = this.#queue; update; [update] = this.#queue) {
      if (this.#isActed(update)) {
        this.#begin(update)
        return
      }
      this.#shown = update.state
      this.#queue.shift()
    }
    if (this.show.getState().isOn) this.show.setState({ isOn: false, closed: [] })
    this.#display(this.#shown)
  }

  #begin(update: Update): void {
    const { fight, closed } = frozen(this.#shown.view?.fight as FightView, update)
    this.#shown = { ...this.#shown, view: { ...(this.#shown.view as TableView), fight } }
    const pace = this.#pace * (1 + HURRY * this.#behind())
    this.#play(update, 0, { isOn: true, cues: update.cues, beganAt: performance.now(), pace, closed })
  }

  #play(update: Update, at: number, show: Omit<Show, 'begun'>): void {
    const { cues, state } = update
    const cue = cues[at]
    if (!cue) {
      this.#shown = state
      this.#queue.shift()
      this.#next()
      return
    }
    const { view } = this.#shown
    const endsAt = show.beganAt + (cue.at + cue.ms) / show.pace
    this.#timer = setTimeout(() => this.#play(update, at + 1, show), Math.ceil(endsAt - performance.now()))
    this.show.setState({ ...show, begun: at + 1 })
    if (at === 0 || cue.shows)
      this.#display({ ...this.#shown, view: (view && state.view && cue.shows?.(view, state.view)) || view })
  }

  /** How the connection stands is never held back. */
  #display(shown: LinkState): void {
    const { view, story, fresh } = shown
    this.#shown = shown
    this.#publish({ ...this.#latest, view, story, fresh })
  }
}

/** The fight as it was, but with nobody in the show waited for, and their last choices still in sight. */
function frozen(fight: FightView, { state, cues }: Update): { fight: FightView; closed: PromptId[] } {
  const final = state.view?.fight as FightView
  const closed = fight.prompts.map(({ id }) => id).filter((id) => !final.prompts.some((open) => open.id === id))
  const answered = (prompt: OwnPrompt): OwnPrompt => {
    const sent = state.unacknowledged.findLast((command) => command.type === 'answer' && command.prompt === prompt.id)
    return { ...prompt, sealed: true, answer: sent?.type === 'answer' ? (sent.answer as Answer) : prompt.answer }
  }
  const isElsewhere = ({ fighter }: { fighter: string }) => !cues.some((cue) => isAbout(cue, [fighter]))
  return {
    closed,
    fight: {
      ...fight,
      prompts: fight.prompts.map((prompt) => (closed.includes(prompt.id) ? answered(prompt) : prompt)),
      playersPrompts: fight.playersPrompts?.filter(isElsewhere),
      waiting: fight.waiting.filter(isElsewhere),
      spotlight: final.spotlight,
    },
  }
}
