import type { FighterId } from '@holmgang/rules'
import type { BattleView, FighterView } from '@holmgang/rules/gard'
import { inOrder } from '../../table/roster'
import { listed } from '../../words/language'
import { livePairsOf, subFightOf } from './scene'
import { t } from './words'

export interface Offer {
  readonly opponent: FighterId
  readonly title: string
  /** Why it cannot be taken yet. */
  readonly obstacle?: string | undefined
}

/** G27, G29, G47: whom a fighter could take on, those with no opponent first. */
export function offersTo(scene: BattleView, { id, side, free }: FighterView): Offer[] {
  const opponentsOf = (fighter: FighterId) =>
    livePairsOf(scene, fighter).flatMap(({ between }) => between.filter((other) => other !== fighter))

  const offers = inOrder(scene.fighters)
    .filter((other) => other.side !== side && other.status === 'standing' && !opponentsOf(id).includes(other.id))
    .map(({ id: opponent, name }) => {
      const friends = opponentsOf(opponent)
      const names = listed(friends.map((friend) => scene.fighters[friend]?.name ?? ''))
      const kind = friends.length === 0 ? 'takeOn' : opponentsOf(friends[0] as FighterId).length > 1 ? 'split' : 'join'
      const round = kind === 'takeOn' ? Number.POSITIVE_INFINITY : (subFightOf(scene, opponent)?.round ?? 0)
      const isAhead = free && scene.settings.time === 'separate' && round <= free.clock
      const { narrow } = scene.settings
      const isCrowded = kind === 'join' && narrow !== 'open' && friends.length >= narrow
      const obstacle = isCrowded
        ? t('stage.narrow', { count: narrow })
        : isAhead
          ? t('offer.ahead', { round: free.clock })
          : undefined
      return {
        opponent,
        title: t(`offer.${kind}`, { name, names }),
        obstacle,
        rank: ['takeOn', 'split', 'join'].indexOf(kind) + (obstacle ? 3 : 0),
      }
    })
  return offers.sort((one, other) => one.rank - other.rank)
}
