import { ok, type Result, refuse } from '../../engine/data/result'
import { refusalToEnter, refusalToStart } from '../../engine/entry'
import type { Encounter, Entrant, Pairing } from '../../engine/system'
import { applyAll } from '../apply/apply'
import { bandOf, broughtIn, RUNGS } from '../round/ladder'
import type { Sheet } from '../sheet/sheet'
import type { Gard } from '../system'
import { allPairs, type Battle, fighterIn, ladderOf, opponentsOf } from './battle'
import type { GardEvent } from './events'
import { enterFight, isOut, weaponsOf } from './fighter'
import { joinerFirst, takeOn } from './joining'
import { newMatch } from './match'
import { pairAll } from './pairing'
import { isSurprised } from './place'
import { clockOnArrival } from './time'

export function start({ settings, fighters: entrants, pairs }: Encounter<Gard>): Result<Battle> {
  const fighters = entrants.map(({ id, sheet }) => enterFight(id, sheet))
  const refused = refusalToStart(fighters, isOut)
  if (refused) return refused

  let battle: Battle = { settings, fighters: Object.fromEntries(fighters.map((one) => [one.id, one])), subFights: {} }
  for (const pairing of pairs ?? []) {
    const paired = pair(battle, pairing)
    if (!paired.ok) return refuse('bad-encounter', paired.refusal.message, { is: 'badPairs' })
    battle = applyAll(battle, paired.value)
  }
  if (!pairs) battle = sprung(applyAll(battle, pairAll(battle)))
  return ok(settings.match === 'on' ? { ...battle, match: newMatch(battle) } : battle)
}

/** G48: unless the GM has placed them, those who have surprise begin where their first weapon is at its best. */
function sprung(battle: Battle): Battle {
  const moves = allPairs(battle).flatMap((each): GardEvent[] => {
    const { between, distance: from } = each
    const [attacker, other] = between.filter((id) => !isSurprised(battle, { round: 1 }, id))
    if (!attacker || other) return []
    const fighter = fighterIn(battle, attacker)
    const [, best] = bandOf(weaponsOf(fighter)[0].length, fighter.sheet.size)
    return [{ type: 'placed', pair: between, from, to: broughtIn(best, ladderOf(battle, each)) }]
  })
  return applyAll(battle, moves)
}

/** G8: a new pair starts where the GM says. G27: each sub-fight has exactly one fighter on one of its sides. */
function pair(battle: Battle, { between, distance: wanted = 'free' }: Pairing): Result<GardEvent[]> {
  if (!between.every((id) => battle.fighters[id]))
    return refuse('bad-encounter', 'a pair names one who is not in the fight')
  const distance = RUNGS.find((rung) => rung === wanted)
  if (!distance) return refuse('bad-encounter', `the distance must be one of ${RUNGS.join(', ')}, not "${wanted}"`)

  const [joiner, target] = joinerFirst(battle, between)
  const others = [
    ...opponentsOf(battle, joiner),
    ...opponentsOf(battle, target).flatMap((id) => opponentsOf(battle, id)),
  ]
  if (others.some((id) => id !== target)) {
    const names = between.map((id) => fighterIn(battle, id).sheet.name).join(' against ')
    return refuse('bad-encounter', `${names} would put two or more on both sides of a sub-fight`)
  }
  return takeOn(battle, joiner, target, distance)
}

export function enter(battle: Battle, { id, sheet }: Entrant<Sheet>): Result<GardEvent[]> {
  const refused = refusalToEnter(battle.fighters, { id, sheet }, isOut(enterFight(id, sheet)))
  if (refused) return refused
  return ok([{ type: 'entered', fighter: id, sheet, clock: clockOnArrival(battle) }])
}
