// How a night goes, in either format.
import { filled, openIn, slotsOf, withLateComer } from './knockout'
import {
  drawnIn,
  type EntrantId,
  type MatchRecord,
  type Night,
  type Pair,
  type Plan,
  recordOf,
  resultsOf,
} from './night'

/** The matches that can be played now, in order. With none, a night that has started is over. */
export function pairingsOf(night: Night): readonly Pair[] {
  const { plan, ended } = night
  if (!plan || ended) return []
  if (plan.format === 'knockout') return openIn(filled(night, plan.bracket))
  const [one, other] = lineOf(night)
  return one && other ? [[one, other]] : []
}

/** When the winner stays on: the latest winner, and then the others who are still in, those who have waited longest first. */
export function lineOf(night: Night): EntrantId[] {
  const results = resultsOf(night)
  const turnOf = (id: EntrantId) => (id === results.at(-1)?.winner ? -1 : recordOf(results, id).latest)
  return standingsOf(night)
    .flatMap(({ id, isIn }) => (isIn ? id : []))
    .sort((one, other) => turnOf(one) - turnOf(other))
}

export interface Standing extends MatchRecord {
  readonly id: EntrantId
  readonly isIn: boolean
  /** In a knockout, how many more matches they would have had to win. */
  readonly short: number
}

/** Everyone who fights, in the order of the draw. */
function standingsOf(night: Night): Standing[] {
  const { plan, entrants } = night
  const slots = plan?.format === 'knockout' ? slotsOf(filled(night, plan.bracket)) : undefined
  const results = slots ? slots.flatMap(({ match }) => (match?.winner ? match : [])) : resultsOf(night)
  const lives = plan?.format === 'winner-stays-on' ? plan.lives : 1
  return drawnIn(night).map((id) => {
    const record = recordOf(results, id)
    const short = slots?.find(({ holder }) => holder === id)?.round ?? 0
    return { id, ...record, short, isIn: record.losses < lives && !entrants[id]?.withdrawn }
  })
}

/** The best first. No two are level, so the night has one winner however it ends. */
export function rankingOf(night: Night): Standing[] {
  return standingsOf(night).sort(
    (one, other) =>
      one.short - other.short ||
      other.wins - one.wins ||
      Number(other.isIn) - Number(one.isIn) ||
      one.losses - other.losses ||
      other.latest - one.latest,
  )
}

/** The first three places. Both who lost a semi-final share the third. */
export function podiumOf(night: Night): (readonly EntrantId[])[] {
  const [first, second, third, fourth] = rankingOf(night)
  const isShared = night.plan?.format === 'knockout' && fourth?.short === third?.short
  return [[first], [second], [third, isShared ? fourth : undefined]].map((step) => step.flatMap((one) => one?.id ?? []))
}

/** Nothing, if it is too late. */
export function planWith(night: Night, entrant: EntrantId): Plan | undefined {
  const { plan } = night
  if (plan?.format !== 'knockout') return plan && { ...plan, queue: [...plan.queue, entrant] }
  const bracket = withLateComer(night, plan.bracket, entrant)
  return bracket ? { ...plan, bracket } : undefined
}

export interface Forecaster {
  readonly id: EntrantId
  readonly right: number
  readonly made: number
  /** Those who are as often right share a place. */
  readonly place: number
}

/** Everyone who has predicted a match that is decided, the best first. */
export function leaderboardOf(night: Night): Forecaster[] {
  const results = resultsOf(night)
  const scores = Object.keys(night.entrants)
    .map((id) => ({
      id,
      right: results.filter(({ predictions, winner }) => predictions[id] === winner).length,
      made: results.filter(({ predictions }) => predictions[id]).length,
    }))
    .filter(({ made }) => made > 0)
    .sort((one, other) => other.right - one.right || one.made - other.made)
  return scores.map((score) => ({ ...score, place: scores.findIndex(({ right }) => right === score.right) + 1 }))
}
