import { asking, type Decision } from '../../engine/prompts/decision'
import type { Battle, Hit } from '../battle/battle'
import type { Blows, Exchanged, GardEvent, Loosed } from '../battle/events'
import { getsThrough, type SkillRoll, winnerOf } from './rolls'
import { askTrial, type Trial } from './trials'

type Intended = Omit<Hit, 'perfect' | 'order'>

export function hitBy({ by, on, weapon, precision }: Intended, { grade }: SkillRoll, order: Hit['order']): Hit {
  const hit = { perfect: grade === 'perfect', order, by, on, weapon }
  return precision ? { ...hit, precision } : hit
}

/** An attack against a defence, or against none. G19: such a hit is a first hit. */
export function strike(
  battle: Battle,
  key: string,
  { blow, attack, defence }: { blow: Intended; attack: Trial; defence: Trial | undefined },
  eventOf: (rolls: Blows['rolls'], hits: Blows['hits']) => Exchanged | Loosed,
): Decision<GardEvent> {
  const attacking = askTrial(battle, attack, 'attack', blow.on)
  const asks = defence ? [attacking, askTrial(battle, defence, 'defence', blow.by)] : [attacking]
  return asking(key, asks, (rolls) => {
    const [attacked, defended] = rolls as [SkillRoll, SkillRoll?]
    const hits = getsThrough(attacked, defended) ? [hitBy(blow, attacked, 'first')] : []
    const matched = defended && attacked.grade !== 'failure' && !winnerOf([attacked, defended])
    return [matched ? { ...eventOf(rolls, hits), matched } : eventOf(rolls, hits)]
  })
}
