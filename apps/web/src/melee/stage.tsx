import type { FightView } from '@holmgang/protocol'
import type { FighterId } from '@holmgang/rules'
import { useMemo } from 'react'
import { Actor } from '../figures/actor'
import { LiveArena } from '../figures/canvas/live-arena'
import { bearingOf } from '../stage/bearing'
import { Spread } from '../stage/spread'
import { actsOf, threatIn, useClash, useStage } from '../stage/use-stage'
import { inOrder } from '../table/roster'
import { t } from '../words'
import { frontOf } from './front'
import type { Facing, FighterOf, MeleeScreenTypes, Staging } from './parts'
import { scriptOf } from './script'

export { loadWords } from '../show/words'

const SWORDS_LENGTH = 180
/** Where those who wait their turn stand, and how many of a side there is room for. */
const FIRST_RANK = 105
const BETWEEN_RANKS = 58
const MOST_BEHIND = 3

interface StageProps<T extends MeleeScreenTypes> {
  own: Staging<T>
  fight: FightView<T['scene']>
  fighter?: FighterId | undefined
}

/** Two who fight in the middle, and the rest of each side behind them. The viewer's side is to the left. */
export function Stage<T extends MeleeScreenTypes>({ own, fight, fighter }: StageProps<T>) {
  const script = useMemo(() => scriptOf(own), [own])
  const { scene } = fight
  const left = scene.fighters[fighter ?? '']?.side ?? 'heroes'
  const staging = useStage(script, Object.keys(scene.fighters))
  const front = frontOf(fight, useClash(staging), fighter, left)
  const [one, other] = front
  const gap = (one && other && own.gapOf?.(scene, one.id, other.id)) || SWORDS_LENGTH

  const standing = inOrder(scene.fighters).filter(({ status }) => status === 'standing')
  const hasWon = new Set(standing.map(({ side }) => side)).size === 1
  const behind = standing.filter((each) => !front.includes(each))
  const depthOf = (each: Facing) => behind.filter(({ side }) => side === each.side).indexOf(each) + 1
  const marks = [...behind.toReversed(), ...front]
    .filter((each) => each.status !== 'fled' && depthOf(each) <= MOST_BEHIND)
    .map((each) => {
      const [depth, facing] = [depthOf(each), each.side === left ? 1 : -1] as const
      const back = gap / 2 + (depth > 0 ? FIRST_RANK + (depth - 1) * BETWEEN_RANKS : 0)
      return { each, depth, facing, x: -facing * back }
    })
  const xOf = (id: FighterId) => marks.find(({ each }) => each.id === id)?.x
  const among = front.map(({ id }) => id)

  return (
    <LiveArena
      wide={behind.length > 0}
      cheering={hasWon}
      label={t('play.stage', { name: one?.name ?? '', other: other?.name ?? '' })}
      overlay={
        <Spread fight={fight} staging={staging} left={left} among={among} xOf={xOf}>
          {own.Overlay && <own.Overlay fight={fight} front={among} />}
        </Spread>
      }
    >
      {marks.map(({ each, depth, ...mark }) => (
        <Actor
          key={each.id}
          side={each.side}
          kit={own.kitOf(each as FighterOf<T>)}
          gap={depth > 0 ? 400 : gap}
          depth={depth}
          bearing={bearingOf(each.status, { hasWon, threatens: threatIn(staging) === each.id })}
          acts={actsOf(staging, each.id, xOf)}
          pace={staging.clock?.pace}
          {...mark}
        />
      ))}
    </LiveArena>
  )
}
