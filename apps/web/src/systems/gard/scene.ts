import type { FightView } from '@holmgang/protocol'
import type { FighterId } from '@holmgang/rules'
import type { BattleView, FighterView, PairView, SubFightView, WeaponView } from '@holmgang/rules/gard/view'

export type Fight = FightView<BattleView>

/** One of a pair, with the weapon that they last named against the other. */
export interface Duellist extends FighterView {
  readonly weapon: WeaponView
}

/** The fighter's own sub-fight, or else the first. */
export function subFightOf(scene: BattleView, fighter?: FighterId): SubFightView | undefined {
  const subFights = Object.values(scene.subFights)
  return (
    subFights.find(({ pairs }) => pairs.some(({ between }) => between.some((id) => id === fighter))) ?? subFights[0]
  )
}

export function pairBetween(scene: BattleView, one: FighterId, other: FighterId | undefined): PairView | undefined {
  return subFightOf(scene, one)?.pairs.find(({ between }) => between.every((id) => id === one || id === other))
}

/** The two of a pair, with `first` first if they are one of them. */
export function duellistsOf(scene: BattleView, pair: PairView, first?: FighterId): readonly [Duellist, Duellist] {
  const duellist = (index: 0 | 1): Duellist => {
    const fighter = scene.fighters[pair.between[index]] as FighterView
    return { ...fighter, weapon: weaponNamed(fighter, pair.weapons[index]) }
  }
  return pair.between[1] === first ? [duellist(1), duellist(0)] : [duellist(0), duellist(1)]
}

export function weaponNamed({ weapons }: FighterView, name: string | undefined): WeaponView {
  return weapons.find((weapon) => weapon.name === name) ?? (weapons[0] as WeaponView)
}

export function namesStanding(scene: BattleView): string[] {
  return Object.values(scene.fighters).flatMap(({ name, status }) => (status === 'standing' ? [name] : []))
}
