import type { FighterId } from '../../engine/side'
import { fighterIn } from '../../melee/melee'
import type { Post, Thread, ThreadEvent } from '../fight/schemas'
import { isStray, TABLE } from './bands'

type Due = 'out' | 'dead' | undefined

/** T10: what a post means for one of those in it. Over 20, the telling may fell more than the first (T7). */
function dueTo(fighter: FighterId, { roll, telling }: Post, { settings }: Thread): Due {
  const { atMercy } = TABLE[roll.band]
  const isRoller = fighter === roll.fighter
  if (isRoller && roll.doom === 'dead') return 'dead'
  const isAtMercy = isRoller
    ? atMercy === 'roller' && !isStray(roll)
    : atMercy === 'opponent' && (fighter === roll.opponents[0] || telling?.felled.includes(fighter))
  return isAtMercy && settings.mercy === 'out' ? 'out' : undefined
}

/** Brings who is out into line with a post that is new or has changed (T5). */
export function fatesAfter(thread: Thread, post: Post): ThreadEvent[] {
  const { number, fighter: roller, opponents } = post.roll
  const old = thread.posts[number]
  return [roller, ...opponents].flatMap((fighter): ThreadEvent[] => {
    const due = dueTo(fighter, post, thread)
    const done = post.fates[fighter]
    if (due === done || (!done && old && due === dueTo(fighter, old, thread))) return []

    // What the GM or a later post has made of a fighter since then stands, short of death.
    const { status } = fighterIn(thread, fighter)
    const isOvertaken =
      done && Object.values(thread.posts).some((one) => one.roll.number > number && one.fates[fighter])
    const follows = due === 'dead' ? status !== 'dead' : status === (done ?? 'standing') && !isOvertaken
    return follows ? [{ type: 'befell', post: number, fighter, status: due ?? 'standing' }] : []
  })
}
