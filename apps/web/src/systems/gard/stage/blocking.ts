import type { FighterId, Side } from '@holmgang/rules'
import type { BattleView, SubFightView } from '@holmgang/rules/gard'
import type { Bearing } from '../../../figures/actor'
import { bearingOf } from '../../../stage/bearing'
import { armed, type Duellist, duellistsOf, firstManOf, isFighting, thirdMenOf } from '../scene'
import { gapOf } from './reach'

/** Where one figure stands. */
export interface Mark {
  readonly fighter: Duellist
  readonly facing: 1 | -1
  readonly x: number
  readonly gap: number
  readonly depth: number
  readonly bearing: Bearing
}

const FIRST_MANS_PLACE = 250
const THIRD_MANS_PLACE = 345
/** So that those at the same distance do not hide each other. */
const STAGGER = 44
const DEEPEST = 5

/** A pair stands about the middle. Against several the first man stands to one side, and each at his own distance. */
export function marksOf(scene: BattleView, subFight: SubFightView, left: Side, threat?: FighterId): Mark[] {
  const firstMan = firstManOf(subFight)
  const hasWon = !subFight.pairs.some((pair) => isFighting(scene, pair))
  const facingOf = ({ side }: Pick<Duellist, 'side'>) => (side === left ? 1 : -1)

  const paired = subFight.pairs.flatMap((pair, index) => {
    const gap = gapOf(scene, pair)
    const rivals = subFight.pairs.slice(0, index).filter(({ distance }) => distance === pair.distance).length
    const depth = Math.min(index, DEEPEST)
    return duellistsOf(scene, pair).flatMap((fighter): Mark[] => {
      const isFirstMan = fighter.id === firstMan
      if ((isFirstMan && index > 0) || fighter.status === 'fled') return []
      const facing = facingOf(fighter)
      const back = !firstMan ? gap / 2 : isFirstMan ? FIRST_MANS_PLACE : gap - FIRST_MANS_PLACE + rivals * STAGGER
      const threatens = threat === fighter.id || (pair.lead === fighter.id && pair.action !== 'pass')
      const bearing = bearingOf(fighter.status, { hasWon, threatens })
      return [{ fighter, facing, x: -facing * back, gap, depth, bearing }]
    })
  })
  const shooters = thirdMenOf(scene, subFight).map((man, index): Mark => {
    const fighter = armed(man, man.weapons.find(({ length }) => length === 'ranged')?.name)
    const facing = facingOf(man)
    return { fighter, facing, x: -facing * (THIRD_MANS_PLACE - index * 30), gap: 400, depth: DEEPEST, bearing: 'ready' }
  })
  return [...shooters, ...paired].sort((one, other) => other.depth - one.depth)
}
