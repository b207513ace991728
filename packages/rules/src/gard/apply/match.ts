import type { Battle } from '../battle/battle'
import type { MatchEvent } from '../battle/events'
import { enterFight, type Fighter } from '../battle/fighter'

export function applyToMatch(battle: Battle, event: MatchEvent): Battle {
  const { finished = [], pairs } = battle.match ?? {}
  const { bout } = event
  if (event.type === 'boutEnded') {
    const { winner, rounds } = event
    return { ...battle, match: { bout, finished: [...finished, { rounds, ...(winner && { winner }) }], pairs } }
  }
  const fighters = Object.values(battle.fighters).map((fighter) =>
    event.fighters.includes(fighter.id) ? atFullStrength(fighter) : { ...fighter, clock: 0, lastFought: undefined },
  )
  return {
    settings: battle.settings,
    match: { bout, finished, pairs },
    fighters: Object.fromEntries(fighters.map((fighter) => [fighter.id, fighter])),
    subFights: {},
  }
}

/** G41: as they came into the fight. What the GM laid down for all of it still holds, and their cards are remembered. */
function atFullStrength({ id, sheet, ground, modifiers, shown }: Fighter): Fighter {
  return { ...enterFight(id, sheet), ground, shown, modifiers: modifiers?.filter(({ lasts }) => lasts === 'fight') }
}
