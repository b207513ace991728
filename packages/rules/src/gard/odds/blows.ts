import { chanceThat, type Odds, type OddsOf, outcomesOf, weighed } from '../../engine/odds'
import type { Decision } from '../../engine/prompts/decision'
import { fieldKey } from '../../engine/prompts/prompt'
import type { FighterId } from '../../engine/side'
import { applyAll } from '../apply/apply'
import { gainGuard } from '../apply/change'
import { type Battle, type Initiative, isBetween, opponentIn, subFightWith } from '../battle/battle'
import type { Blows, GardEvent } from '../battle/events'
import { weaponsOf } from '../battle/fighter'
import { type Action, HOLD_FIRE, NO_ABILITY, type Reaction } from '../round/choices'
import { blows, isUnable } from '../round/exchange'
import { stanceOf } from '../round/lead'
import type { Matchup } from '../round/matchup'
import { rests } from '../round/recovery'
import { shoot } from '../round/third-man'
import { isRanged } from '../sheet/weapon'
import type { BattleView } from '../views/view'
import { abilityOdds } from './abilities'
import { areKnown, battleAsSeen, matchupAsSeen, ownChance } from './as-seen'
import { harmTo } from './harm'

/** G17, G30, G33: the odds of an action, a reaction, a shot, an ability, or a weapon that is named with no card. */
export const oddsOf: OddsOf<BattleView> = (view, { fighter, fields }, answer) => {
  if (!areKnown(view, fighter)) return undefined
  if ((answer.ability ?? NO_ABILITY) !== NO_ABILITY) return abilityOdds(view, fighter, answer.ability as string)
  const field = fields.find((each) => fieldKey(each) in answer)
  if (!field) return undefined
  const picked = (name: string) => answer[fieldKey({ ...field, name })] as string | undefined
  const option = picked(field.name) as string
  if (field.name === 'target')
    return option === HOLD_FIRE ? undefined : shotOdds(view, fighter, option, picked('weapon'))

  const matchup = matchupAsSeen(view, fighter, field.toward ?? '', picked('weapon'))
  if (!matchup) return undefined
  if (field.name === 'weapon')
    return exchangeOdds(view, matchup, fighter, { lead: fighter, action: 'attack' }, 'defend')
  if (field.name === 'action')
    return actionOdds(view, matchup, fighter, option as Action, Number(picked('precision') ?? 0))
  if (field.name !== 'reaction') return undefined

  const seen = view.subFights[matchup.subFight.id]?.pairs.find((pair) => isBetween(pair, matchup.pair.between))
  const { lead, action, precision } = seen ?? {}
  return lead && action
    ? exchangeOdds(view, matchup, fighter, { lead, action, precision }, option as Reaction)
    : undefined
}

/** The attacker chooses first, so there are odds for each answer that the defender may give. */
function actionOdds(
  view: BattleView,
  matchup: Matchup,
  lead: FighterId,
  action: Action,
  points: number,
): Odds | undefined {
  const precision = action === 'attack' ? points : 0
  const paid = { ...matchup, battle: gainGuard(matchup.battle, lead, -precision) }
  const against = (reaction: Reaction) => exchangeOdds(view, paid, lead, { lead, action, precision }, reaction)
  const defender = opponentIn(matchup.pair, lead)
  if (!areKnown(view, defender) || stanceOf(matchup, defender) === 'tooFar' || isUnable(matchup, defender))
    return against('defend')
  return { ...against('defend'), countered: against('counter') }
}

function exchangeOdds(view: BattleView, matchup: Matchup, self: FighterId, initiative: Initiative, reaction: Reaction) {
  const decision = blows(matchup, { at: 'blows', ...initiative, reaction })
  return oddsIn(view, matchup.battle, decision, self, opponentIn(matchup.pair, self))
}

/** The target names a weapon in secret, so they are taken to keep the one that they have. */
function shotOdds(view: BattleView, by: FighterId, on: FighterId, named: string | undefined): Odds | undefined {
  const battle = battleAsSeen(view)
  const [shooter, subFight] = [battle.fighters[by], subFightWith(battle, on)]
  const weapon = named ?? (shooter && weaponsOf(shooter).find(isRanged)?.name)
  const decision = subFight && weapon ? shoot(battle, subFight, { by, on, weapon }) : undefined
  return decision && oddsIn(view, battle, decision, by, on)
}

function oddsIn(view: BattleView, battle: Battle, decision: Decision<GardEvent>, self: FighterId, other: FighterId) {
  if (decision.questions.length === 0) return undefined
  if (!areKnown(view, other)) return { succeeds: ownChance(decision, self) }

  const ends = endsOf(decision).map((end) => ({ ...end, rested: afterRest(battle, end.event, other) }))
  const hits = (by: FighterId) => chanceThat(ends, ({ event }) => event.hits.some((hit) => hit.by === by))
  const harm = (to: FighterId) =>
    weighed(ends.map(({ chance, event, rested }) => [chance, harmTo(rested, to, event.hits)]))
  const [own, theirs] = [hits(self), hits(other)]
  return {
    ...(own > 0 ? { hits: own, deals: harm(other) } : { stops: 1 - theirs }),
    ...(theirs > 0 && { takes: harm(self) }),
  }
}

/** Hundreds of falls of the dice end in a handful of ways, by who hit and how. */
function endsOf(decision: Decision<GardEvent>) {
  const ends = new Map<string, { chance: number; event: GardEvent & Blows }>()
  for (const { chance, event } of outcomesOf(decision as Decision<GardEvent & Blows>)) {
    const key = event.hits.map(({ by, order, perfect }) => `${by} ${order} ${perfect}`).join()
    ends.set(key, { event, chance: chance + (ends.get(key)?.chance ?? 0) })
  }
  return [...ends.values()]
}

/** G23: one who passed has rested before the damage lands. */
function afterRest(battle: Battle, event: GardEvent, member: FighterId): Battle {
  if (event.type !== 'exchanged') return battle
  const done = applyAll(battle, [event])
  const subFight = subFightWith(done, member)
  return subFight ? applyAll(done, rests(done, subFight)) : done
}
