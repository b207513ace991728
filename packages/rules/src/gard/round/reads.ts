import type { FighterId } from '../../engine/side'
import { type Battle, fighterIn } from '../battle/battle'
import type { Read, Revealed } from '../battle/events'
import { READ_COST, readerOf } from './choices'

/** G40: whoever is read loses Guard as the cards turn. A first man loses it at most once a round. */
export function reads(battle: Battle, reveals: readonly Revealed[]): Read[] {
  if (battle.settings.reads !== 'on') return []
  const alreadyRead = new Set<FighterId>()
  return reveals.flatMap(({ pair, cards }): Read[] => {
    const reader = cards && readerOf(cards)
    if (!cards || reader === undefined) return []
    const on = pair[reader === 0 ? 1 : 0]
    const read = { type: 'read', pair, by: pair[reader], on, card: cards[reader] } as const
    if (alreadyRead.has(on)) return [{ ...read, guard: 0, again: true }]
    alreadyRead.add(on)
    return [{ ...read, guard: Math.min(READ_COST, fighterIn(battle, on).guard) }]
  })
}
