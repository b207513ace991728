import { type Battle, type Between, isBetween, type SubFight, subFightWith } from '../battle'
import type { GroupEvent, Paired } from '../events'
import { enterFight } from '../fighter'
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
      return changeSubFight(battle, event.subFight, () => ({ round: event.round, shots: [] }))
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
  const { id, round, stage, pairs } = subFightWith(battle, between[0]) as SubFight
  const parted = changeSubFight(battle, id, () => ({ pairs: pairs.filter((pair) => !isBetween(pair, between)) }))
  const leavers = stage === 'cards' ? [] : between.filter((fighter) => !subFightWith(parted, fighter))
  return withoutEmptySubFights(leavers.reduce((before, fighter) => endRoundFor(before, fighter, round), parted))
}
