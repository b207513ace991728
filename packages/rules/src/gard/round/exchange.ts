import { askChoice, asking, atOnce, type Choice, chosen, type Decision } from '../../engine/prompts/decision'
import type { Question } from '../../engine/prompts/prompt'
import type { FighterId } from '../../engine/side'
import {
  type Both,
  fighterIn,
  type Hit,
  hasDistance,
  type Initiative,
  namedWeapon,
  opponentIn,
  type Phase,
} from '../battle/battle'
import type { Exchanged, GardEvent } from '../battle/events'
import { isSurprised } from '../battle/place'
import { pointsIn } from '../sheet/skills'
import { isRanged } from '../sheet/weapon'
import { ACTIONS, type Action, COUNTER_PENALTY, REACTIONS } from './choices'
import { rungsBeyond } from './ladder'
import { stanceOf } from './lead'
import { keyOf, type Matchup } from './matchup'
import type { Modifiers } from './modifiers'
import { type SkillRoll, winnerOf } from './rolls'
import { hitBy, strike } from './strike'
import { askTrial, attackWith, defenceWith, type Trial } from './trials'

/** A shift of this much reaches any face of the d20 from any other. */
const MOST_PRECISION = 19
const PRECISIONS = Array.from({ length: MOST_PRECISION + 1 }, (_, points) => String(points))

/** G43, G48: one who has used an ability, or is surprised, strikes no blow in this round. */
export function isUnable({ battle, subFight }: Matchup, id: FighterId): boolean {
  return !!fighterIn(battle, id).busy || isSurprised(battle, subFight, id)
}

/** G17: the attacker attacks or passes. G36: one who can may spend Guard on precision. */
export function action(matchup: Matchup, attacker: FighterId): Decision<GardEvent> {
  const { battle, pair } = matchup
  if (isUnable(matchup, attacker))
    return atOnce({ type: 'acted', pair: pair.between, fighter: attacker, action: 'pass', unable: true })
  const { sheet, guard } = fighterIn(battle, attacker)
  const toward = opponentIn(pair, attacker)
  const most = battle.settings.bodyParts === 'on' && pointsIn(sheet, 'precision') ? Math.min(guard, MOST_PRECISION) : 0
  const what: Choice<Action> = { kind: 'choice', name: 'action', toward, options: ACTIONS }
  const aim: Choice<string> | undefined =
    most > 0
      ? { kind: 'choice', name: 'precision', toward, options: PRECISIONS.slice(0, most + 1), default: '0' }
      : undefined
  const question = {
    fighter: attacker,
    fields: aim ? [what, aim] : [what],
    needs: { attack: attackOf(matchup, attacker).value },
  }

  return asking(keyOf(matchup), [{ question, read: (answer) => answer }], ([answer]) => {
    const acted = { type: 'acted', pair: pair.between, fighter: attacker, action: chosen(answer, what) } as const
    const precision = aim && acted.action === 'attack' ? Number(chosen(answer, aim)) : 0
    return [precision > 0 ? { ...acted, precision } : acted]
  })
}

/** G17: the defender then defends or counters. One who is too far cannot counter. */
export function reaction(matchup: Matchup, { lead: attacker, action }: Initiative): Decision<GardEvent> {
  const defender = opponentIn(matchup.pair, attacker)
  const pair = matchup.pair.between
  if (isUnable(matchup, defender))
    return atOnce({ forced: true, unable: true, type: 'reacted', pair, fighter: defender, reaction: 'defend' })
  if (stanceOf(matchup, defender) === 'tooFar')
    return atOnce({ forced: true, type: 'reacted', pair, fighter: defender, reaction: 'defend' })

  const defence = action === 'attack' ? defenceOf(matchup, defender) : undefined
  const counter = attackOf(matchup, defender, action === 'attack' ? { counter: COUNTER_PENALTY } : {})
  const needs: Question['needs'] = defence
    ? { counter: counter.value, defend: defence.value }
    : { counter: counter.value }
  const field = { kind: 'choice', name: 'reaction', toward: attacker, options: REACTIONS, default: 'defend' } as const
  return asking(keyOf(matchup), [askChoice(defender, field, needs)], ([reaction]) => [
    { type: 'reacted', pair, fighter: defender, reaction },
  ])
}

/** G17's table. */
export function blows(matchup: Matchup, phase: Extract<Phase, { at: 'blows' }>): Decision<GardEvent> {
  const { lead: attacker, precision } = phase
  const defender = opponentIn(matchup.pair, attacker)
  const counters = phase.reaction === 'counter'

  if (phase.action === 'attack') {
    return counters
      ? againstAttack(matchup, attacker, precision)
      : againstDefence(matchup, 'attack', attacker, [], precision)
  }
  if (counters) return againstDefence(matchup, 'riposte', defender, [attacker])
  return atOnce(exchanged(matchup, { kind: 'lull', rolls: [], hits: [], resting: matchup.pair.between }))
}

function againstDefence(
  matchup: Matchup,
  kind: Exchanged['kind'],
  striker: FighterId,
  resting: readonly FighterId[],
  precision = 0,
) {
  const attack = attackOf(matchup, striker, precision ? { precision: -precision } : undefined)
  const defence = defenceOf(matchup, opponentIn(matchup.pair, striker))
  return strike(
    matchup.battle,
    keyOf(matchup),
    { blow: blowOf(matchup, striker, precision), attack, defence },
    (rolls, hits) => ({ type: 'exchanged', pair: matchup.pair.between, kind, resting, rolls, hits }),
  )
}

/** Each successful roll hits, and the loser's is the second hit. */
function againstAttack(matchup: Matchup, attacker: FighterId, precision = 0) {
  const defender = opponentIn(matchup.pair, attacker)
  const asks = [
    askTrial(matchup.battle, attackOf(matchup, attacker, { precision: -precision }), 'attack', defender),
    askTrial(matchup.battle, attackOf(matchup, defender, { counter: COUNTER_PENALTY }), 'attack', attacker),
  ] as const
  return asking(keyOf(matchup), asks, (rolls: Both<SkillRoll>) => {
    const winner = winnerOf(rolls)
    const hits = rolls
      .filter(({ grade }) => grade !== 'failure')
      .map((roll): Hit => {
        const blow = blowOf(matchup, roll.fighter, roll.fighter === attacker ? precision : 0)
        return hitBy(blow, roll, winner && winner !== roll.fighter ? 'second' : 'first')
      })
    return [exchanged(matchup, { kind: 'counter', rolls, hits, resting: [] })]
  })
}

function attackOf({ battle, pair }: Matchup, id: FighterId, extra?: Modifiers): Trial {
  return attackWith(battle, id, namedWeapon(battle, pair, id), extra)
}

/** G30, G31: further off than Spear, a bow's target has no defence. A large beast has rungs there. */
function defenceOf({ battle, pair }: Matchup, id: FighterId): Trial | undefined {
  const against = namedWeapon(battle, pair, opponentIn(pair, id))
  if (isRanged(against) && rungsBeyond(pair.distance, 'spear') > 0 && hasDistance(battle, pair)) return undefined
  return defenceWith(battle, id, namedWeapon(battle, pair, id), against)
}

function blowOf({ battle, pair }: Matchup, by: FighterId, precision: number) {
  const blow = { by, on: opponentIn(pair, by), weapon: namedWeapon(battle, pair, by).name }
  return precision > 0 ? { ...blow, precision } : blow
}

function exchanged({ pair }: Matchup, exchange: Omit<Exchanged, 'type' | 'pair'>): GardEvent {
  return { type: 'exchanged', pair: pair.between, ...exchange }
}
