import { atOnce, type Decision } from '../../engine/prompts/decision'
import type { Question } from '../../engine/prompts/prompt'
import { applyAll } from '../apply/apply'
import { allPairs, type Battle, type Match } from './battle'
import type { GardEvent } from './events'
import { joinerFirst, takeOn } from './joining'
import { hasBoutEnded, isInMatch, outcome, outcomeOfBout, scoreOf } from './outcome'
import { pairAll } from './pairing'
import { roundsOfBout } from './time'

/** G41: each bout begins as the first did. */
export function newMatch(battle: Battle): Match {
  return { bout: 1, finished: [], pairs: allPairs(battle).map(({ between, distance }) => ({ between, distance })) }
}

/** G41: a match is played in bouts until one side has won two. While a bout is being fought, this has nothing to say. */
export function betweenBouts(battle: Battle): Decision<GardEvent>[] | undefined {
  if (battle.settings.match !== 'on') return undefined
  if (hasBoutEnded(battle)) return outcome(battle) ? [] : [nextBout(battle)]
  const ended = outcomeOfBout(battle)
  if (!ended) return undefined

  const { bout = 1, finished = [] } = battle.match ?? {}
  const result = { ...ended, rounds: roundsOfBout(battle) }
  const winners = Object.values(battle.fighters).flatMap(({ id, sheet }) => (sheet.side === ended.winner ? id : []))
  return [atOnce({ type: 'boutEnded', bout, ...result, winners, score: scoreOf([...finished, result]) })]
}

/** It waits for a beat, so that everyone sees how the last bout ended. */
function nextBout(battle: Battle): Decision<GardEvent> {
  const bout = (battle.match?.bout ?? 0) + 1
  const fighters = Object.values(battle.fighters).flatMap((fighter) => (isInMatch(fighter) ? fighter.id : []))
  const questions = fighters.map(
    (fighter): Question => ({
      fighter,
      fields: [{ kind: 'choice', name: 'bout', options: ['begin'] }],
      answer: { bout: 'begin' },
    }),
  )
  const began: GardEvent = { type: 'boutBegan', bout, fighters }
  return { key: `bout/${bout}`, questions, opens: true, decide: () => [began, ...pairAgain(applyAll(battle, [began]))] }
}

/** The first bout's pairs where both are still there, and then opponents for the rest. */
function pairAgain(start: Battle): GardEvent[] {
  const events: GardEvent[] = []
  let battle = start
  for (const { between, distance } of start.match?.pairs ?? []) {
    const paired = takeOn(battle, ...joinerFirst(battle, between), distance)
    if (!paired.ok) continue
    events.push(...paired.value)
    battle = applyAll(battle, paired.value)
  }
  return [...events, ...pairAll(battle)]
}
