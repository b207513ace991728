import { asking, type Decision } from '../engine/prompts/decision'
import { everyone } from '../melee/melee'
import { byRank, tiedAmong } from '../melee/rank'
import { askTotal } from '../melee/total'
import type { Happening } from './events'
import { hitPointsLeft } from './numbers'
import type { Combat, Fighter } from './state'

/** F4 */
export function isDying({ status, sheet, stableAt }: Fighter): boolean {
  const left = hitPointsLeft(sheet)
  return status === 'out' && left < 0 && left !== stableAt
}

/** F1: highest first. The dying keep their place, to bleed in it. */
export function turnOrder(combat: Combat): Fighter[] {
  return everyone(combat)
    .filter((fighter) => fighter.rank && (fighter.status === 'standing' || isDying(fighter)))
    .sort((one, other) => byRank(one.rank ?? [], other.rank ?? []))
}

/** F7: one whose initiative has changed gets no second turn in the round. */
export function nextUp(combat: Combat): Fighter | undefined {
  return turnOrder(combat).find(({ lastRound }) => lastRound < combat.round)
}

/** F1: d20 + bonus, rolled once. Ties go to the higher bonus, and then to a new roll. */
export function rollInitiative(combat: Combat): Decision<Happening> | undefined {
  const newcomers = everyone(combat).filter(({ rank, status }) => !rank && status === 'standing')
  const rolling = newcomers.length > 0 ? newcomers : tiedAmong(turnOrder(combat))
  if (rolling.length === 0) return undefined
  const asks = rolling.map(({ id, sheet }) =>
    askTotal(id, { name: 'initiative', dice: '1d20' }, { initiative: sheet.initiative }),
  )
  return asking(`initiative ${combat.moves}`, asks, (rolls) =>
    rolls.map((roll, at) => {
      const { rank, sheet } = rolling[at] as Fighter
      return {
        type: 'ranked',
        roll,
        rank: rank ? [...rank, roll.total] : [roll.total, sheet.initiative],
        again: !!rank,
      }
    }),
  )
}
