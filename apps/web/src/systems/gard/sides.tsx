import type { BattleView, PairView, SubFightView } from '@holmgang/rules/gard'
import type { ReactNode } from 'react'
import { type Duellist, duellistsOf, firstManOf } from './scene'

interface SidesProps {
  scene: BattleView
  subFight: SubFightView
  /** The pair is left out for the first man, who has several. */
  children(fighter: Duellist, pair: PairView | undefined): ReactNode
}

/** A sub-fight's heroes in one column, and its enemies in another. */
export function Sides({ scene, subFight, children }: SidesProps) {
  const firstMan = firstManOf(subFight)
  return ([0, 1] as const).map((side) => (
    <div key={side} className="side">
      {subFight.pairs.map((pair, index) => {
        const fighter = duellistsOf(scene, pair)[side]
        return fighter.id === firstMan ? index === 0 && children(fighter, undefined) : children(fighter, pair)
      })}
    </div>
  ))
}
