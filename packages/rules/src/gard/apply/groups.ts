import type { FighterId } from '../../engine/side'
import { type Battle, type Between, fightersOf, isBetween, type SubFight, subFightWith } from '../battle/battle'
import type { GroupEvent, Paired } from '../battle/events'
import { enterFight } from '../battle/fighter'
import { changeFighter, changeSubFight, endRoundFor, withoutEmptySubFights } from './change'

export function applyToGroups(battle: Battle, event: GroupEvent): Battle {
  switch (event.type) {
    case 'paired':
      return paired(battle, event)
    case 'unpaired':
      return unpaired(battle, event.pair)
    case 'joining': {
      const { opponent, distance } = event
      return changeFighter(battle, event.fighter, () => ({ joining: opponent ? { opponent, distance } : undefined }))
    }
    case 'posted':
      return changeFighter(battle, event.fighter, () => ({ post: event.post }))
    case 'resumed':
      return changeSubFight(battle, event.subFight, () => ({ round: event.round, shots: [], uses: undefined }))
    case 'entered':
      return {
        ...battle,
        fighters: { ...battle.fighters, [event.fighter]: enterFight(event.fighter, event.sheet, event.clock) },
      }
  }
}

function paired(battle: Battle, { pair: between, subFight: id, round, distance, weapons }: Paired): Battle {
  const subFight: SubFight = battle.subFights[id] ?? {
    id,
    round,
    stage: 'cards',
    pairs: [],
    shots: [],
    hits: [],
    wounds: [],
  }
  const pairs = [...subFight.pairs, { between, distance, weapons, phase: { at: 'cards' } } as const]
  return { ...battle, subFights: { ...battle.subFights, [id]: { ...subFight, pairs } } }
}

/** G29: whoever leaves in the middle of a round has used it. */
function unpaired(battle: Battle, between: Between): Battle {
  const { id, round, stage, pairs, shots } = subFightWith(battle, between[0]) as SubFight
  const kept = pairs.filter((pair) => !isBetween(pair, between))
  const leavers = between.filter((fighter) => !fightersOf(kept).includes(fighter))
  const lapsed = shots.filter(({ on }) => leavers.includes(on))
  const parted = changeSubFight(battle, id, () => ({
    pairs: kept,
    shots: shots.filter((shot) => !lapsed.includes(shot)),
  }))
  if (stage !== 'cards') return leavers.reduce((before, fighter) => endRoundFor(before, fighter, round), parted)
  return withoutEmptySubFights(lapsed.reduce((before, { by }) => giveBackRound(before, by, round), parted))
}

/** Pairings are settled first, so a third man whose target leaves before the cards are up may name another. */
function giveBackRound(battle: Battle, id: FighterId, round: number): Battle {
  return changeFighter(battle, id, ({ clock }) => (clock === round ? { clock: round - 1 } : {}))
}
