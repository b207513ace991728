import { LIMITS, type ListedFight } from '@holmgang/protocol'
import type { Side } from '@holmgang/rules'
import { outcomeText } from '../../table/progress'
import { t as common, listedUpTo } from '../../words'
import type { Reel } from './reel'
import { t } from './words'

export type Billed = Pick<ListedFight, 'sides' | 'outcome' | 'onTable'>

export function billOf({ cast, last, replay }: Reel): Billed {
  const muster = (side: Side) => {
    const names = cast.filter((fighter) => fighter.side === side).map(({ name }) => name)
    return { count: names.length, names: names.slice(0, LIMITS.namesListed) }
  }
  const sides = { heroes: muster('heroes'), enemies: muster('enemies') }
  return { sides, outcome: last.outcome, onTable: replay.onTable || (replay.later ? true : undefined) }
}

/** Such as "Arve and Björn against Erik". */
export function titleOf({ sides }: Billed): string {
  const named = (side: Side) => {
    const { count, names } = sides[side]
    return listedUpTo(names.length, names, count)
  }
  return common('encounter.against', { heroes: named('heroes'), enemies: named('enemies') })
}

export function verdictOf({ sides, outcome, onTable }: Billed): string {
  if (!outcome) return t(onTable ? 'goingOn' : 'undecided')
  return outcomeText(outcome, outcome.winner ? sides[outcome.winner].names : [])
}
