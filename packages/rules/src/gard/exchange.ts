import { askChoice, asking, atOnce, type Decision } from '../engine/decision'
import type { FighterId } from '../engine/side'
import { type Both, fighterIn, type Hit, namedWeapon, opponentIn, type Phase } from './battle'
import { type Bout, keyOf } from './bout'
import { ACTIONS, COUNTER_PENALTY, REACTIONS } from './choices'
import type { Exchanged, GardEvent } from './events'
import { weaponsOf } from './fighter'
import { stanceOf } from './lead'
import { askSkillRoll, type Modifiers, type SkillRoll, winnerOf } from './rolls'
import { skillFor } from './weapon'

/** G17: the attacker attacks or passes. */
export function action(bout: Bout, attacker: FighterId): Decision<GardEvent> {
  const { pair } = bout
  const toward = opponentIn(pair, attacker)
  const ask = askChoice(attacker, { kind: 'choice', name: 'action', toward, options: ACTIONS })
  return asking(keyOf(bout), [ask], ([action]) => [{ type: 'acted', pair: pair.between, fighter: attacker, action }])
}

/** G17: the defender then defends or counters. One who is too far cannot counter. */
export function reaction(bout: Bout, attacker: FighterId): Decision<GardEvent> {
  const defender = opponentIn(bout.pair, attacker)
  const reacted = { type: 'reacted', pair: bout.pair.between, fighter: defender } as const
  if (stanceOf(bout, defender) === 'tooFar') return atOnce({ ...reacted, reaction: 'defend', forced: true })

  const field = { kind: 'choice', name: 'reaction', toward: attacker, options: REACTIONS, default: 'defend' } as const
  return asking(keyOf(bout), [askChoice(defender, field)], ([reaction]) => [{ ...reacted, reaction }])
}

/** G17's table. */
export function blows(bout: Bout, phase: Extract<Phase, { at: 'blows' }>): Decision<GardEvent> {
  const attacker = phase.lead
  const defender = opponentIn(bout.pair, attacker)
  const counters = phase.reaction === 'counter'

  if (phase.action === 'attack') {
    return counters ? againstAttack(bout, attacker, defender) : againstDefence(bout, 'attack', attacker, [])
  }
  if (counters) return againstDefence(bout, 'riposte', defender, [attacker])
  return atOnce(exchanged(bout, { kind: 'lull', hits: [], resting: bout.pair.between }))
}

/** Only a winning attack hits. */
function againstDefence(bout: Bout, kind: Exchanged['kind'], striker: FighterId, resting: readonly FighterId[]) {
  const parrier = opponentIn(bout.pair, striker)
  const asks = [askWeaponRoll(bout, striker, 'attack'), askWeaponRoll(bout, parrier, 'defence')] as const
  return asking(keyOf(bout), asks, (rolls) => {
    const hits = winnerOf(rolls) === striker ? [hit(bout, rolls[0], 'first')] : []
    return [exchanged(bout, { kind, rolls, hits, resting })]
  })
}

/** Each successful roll hits, and the loser's is the second hit. */
function againstAttack(bout: Bout, attacker: FighterId, defender: FighterId) {
  const asks = [
    askWeaponRoll(bout, attacker, 'attack'),
    askWeaponRoll(bout, defender, 'attack', { counter: COUNTER_PENALTY }),
  ] as const
  return asking(keyOf(bout), asks, (rolls: Both<SkillRoll>) => {
    const winner = winnerOf(rolls)
    const hits = rolls
      .filter(({ grade }) => grade !== 'failure')
      .map((roll) => hit(bout, roll, winner && winner !== roll.fighter ? 'second' : 'first'))
    return [exchanged(bout, { kind: 'counter', rolls, hits, resting: [] })]
  })
}

/** G10: the named weapon's skill serves in defence too. */
function askWeaponRoll(bout: Bout, id: FighterId, name: 'attack' | 'defence', modifiers?: Modifiers) {
  const { battle, pair } = bout
  const skill = skillFor(namedWeapon(battle, pair, id), weaponsOf(fighterIn(battle, id)))
  return askSkillRoll(bout, id, name, skill, modifiers)
}

function hit({ battle, pair }: Bout, { fighter, grade }: SkillRoll, order: Hit['order']): Hit {
  const weapon = namedWeapon(battle, pair, fighter).name
  return { by: fighter, on: opponentIn(pair, fighter), weapon, perfect: grade === 'perfect', order }
}

function exchanged({ pair }: Bout, exchange: Omit<Exchanged, 'type' | 'pair'>): GardEvent {
  return { type: 'exchanged', pair: pair.between, ...exchange }
}
