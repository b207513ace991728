import type { FightView } from '@holmgang/protocol'
import type { FighterId } from '@holmgang/rules'
import type { BattleView, FighterView, PairView, SubFightView, WeaponView } from '@holmgang/rules/gard'
import { type Ladder, ladderBetween, ladderInRing } from '@holmgang/rules/gard'
import { t } from './words'

export type Fight = FightView<BattleView>

/** One of a pair, with the weapon that they last named against the other. */
export interface Duellist extends FighterView {
  readonly weapon: WeaponView
}

export function subFightsOf(scene: BattleView): SubFightView[] {
  return Object.values(scene.subFights).sort((one, other) => one.place - other.place)
}

/** The one that a fighter is paired in, or shoots into. */
export function subFightOf(scene: BattleView, fighter: FighterId | undefined): SubFightView | undefined {
  const post = scene.fighters[fighter ?? '']?.free?.post
  if (post) return scene.subFights[post.subFight ?? '']
  return subFightsOf(scene).find(({ pairs }) => pairs.some(({ between }) => between.some((id) => id === fighter)))
}

/** What an onlooker is shown: this fighter's sub-fight, or else the first that is going. */
export function subFightToShow(scene: BattleView, fighter: FighterId | undefined): SubFightView | undefined {
  const all = subFightsOf(scene).filter(({ pairs }) => pairs.length > 0)
  return all.find((each) => each === subFightOf(scene, fighter)) ?? all.find(({ stage }) => stage !== 'over') ?? all[0]
}

export function membersOf({ pairs }: Pick<SubFightView, 'pairs'>): FighterId[] {
  return [...new Set(pairs.flatMap(({ between }) => between))]
}

export function thirdMenOf(scene: BattleView, { id }: SubFightView): FighterView[] {
  return Object.values(scene.fighters).filter(({ free }) => free?.post?.subFight === id)
}

export function participantsOf(scene: BattleView, subFight: SubFightView): FighterId[] {
  return [...membersOf(subFight), ...thirdMenOf(scene, subFight).map(({ id }) => id)]
}

/** G25: the one who stands alone against several. */
export function firstManOf({ pairs: [first, second] }: SubFightView): FighterId | undefined {
  return first?.between.find((id) => second?.between.includes(id))
}

export function isFighting(scene: BattleView, { between }: PairView): boolean {
  return between.every((id) => scene.fighters[id]?.status === 'standing')
}

/** The pairs that a fighter is in, with both still standing. */
export function livePairsOf(scene: BattleView, fighter: FighterId): PairView[] {
  const { pairs = [] } = subFightOf(scene, fighter) ?? {}
  return pairs.filter((pair) => pair.between.includes(fighter) && isFighting(scene, pair))
}

export function pairBetween(scene: BattleView, one: FighterId, other: FighterId | undefined): PairView | undefined {
  return subFightOf(scene, one)?.pairs.find(({ between }) => between.every((id) => id === one || id === other))
}

export function ladderOf(scene: BattleView, { between }: PairView): Ladder {
  const two = between.flatMap((id) => scene.fighters[id] ?? [])
  if (scene.settings.ring !== 'on') return ladderBetween(...two.map(({ size }) => size))
  return ladderInRing(
    ...two.map(({ size, weapons, lostWeapons = [] }) => ({ size, weapons: [...weapons, ...lostWeapons] })),
  )
}

/** Such as "Round 4", or in a match "Bout 2 · Round 4". */
export function momentOf({ match }: BattleView, round: number): string {
  return [match && t('bout', { bout: match.bout }), t('round', { round })].filter(Boolean).join(' · ')
}

/** The two of a pair, with `first` first if they are one of them. */
export function duellistsOf(scene: BattleView, pair: PairView, first?: FighterId): readonly [Duellist, Duellist] {
  const duellist = (index: 0 | 1) => armed(scene.fighters[pair.between[index]] as FighterView, pair.weapons[index])
  return pair.between[1] === first ? [duellist(1), duellist(0)] : [duellist(0), duellist(1)]
}

export function armed(fighter: FighterView, weapon?: string): Duellist {
  return {
    ...fighter,
    weapon: fighter.weapons.find(({ name }) => name === weapon) ?? (fighter.weapons[0] as WeaponView),
  }
}

/** Such as "Arve, Björn · Fredgar". */
export function titleOf(scene: BattleView, { pairs }: Pick<SubFightView, 'pairs'>): string {
  const side = (index: 0 | 1) =>
    [...new Set(pairs.map(({ between }) => scene.fighters[between[index]]?.name))].join(', ')
  return `${side(0)} · ${side(1)}`
}
