import { loadedDice } from './dice'
import { ARVE, ERIK, openTable } from './table'

export const fighterOf = ({ view }, id) => view.fight.scene.fighters[id]

export const namesIn = ({ view }) => Object.values(view.roster).map(({ name }) => name)

/** Who is being waited for, and for what. */
export const asked = ({ view }) =>
  view.fight.waiting.flatMap((waiting) => (waiting.sealed ? [] : `${waiting.fighter} ${waiting.for}`))

export const roundOf = ({ view }, fighter = ARVE) =>
  Object.values(view.fight.scene.subFights).find(({ pairs }) => pairs.some(({ between }) => between.includes(fighter)))
    .round

/** The events of one type in the story that a client holds. */
export const eventsOf = ({ state }, type) =>
  state.story.flatMap(({ events }) => events).filter((event) => event.type === type)

export const latestStep = (gm, fighter = ARVE) =>
  Object.values(gm.view.gm.steps).findLast(({ fighters }) => fighters.includes(fighter)).number

/** The sample duel, with a phone for Arve. At sword's length he leads, and Erik is near enough to counter. */
export async function atSwordsLength() {
  const { draw, load } = loadedDice()
  const table = await openTable({ draw })
  const { gm } = table
  const arve = await table.player(ARVE)
  await gm.must(table.ruling({ type: 'place', pair: [ARVE, ERIK], distance: 'sword' }))
  async function bothHold() {
    await gm.answer({ card: 'hold' })
    await arve.answer({ card: 'hold' })
  }
  /** The attack's and the defence's d20s are rolled next, and then any damage. */
  async function arveAttacks(...faces) {
    await bothHold()
    await arve.answer({ action: 'attack' })
    load(...faces)
    await gm.answer({ reaction: 'defend' })
    await arve.caughtUp()
  }
  return { table, gm, arve, load, bothHold, arveAttacks }
}
