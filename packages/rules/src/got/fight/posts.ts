import type { FighterId, Side } from '../../engine/side'
import { fighterIn } from '../../melee/melee'
import type { Settings } from '../options'
import { killsOn } from '../play/bands'
import type { Fighter, Post, Thread } from './schemas'

/** Oldest first. */
export function postsIn<Kept extends { readonly roll: { readonly number: number } }>(thread: {
  readonly posts: Readonly<Record<string, Kept>>
}): Kept[] {
  return Object.values(thread.posts).sort((one, other) => one.roll.number - other.roll.number)
}

export function latestOf({ posts }: Thread, { latest }: Fighter): Post | undefined {
  return latest === undefined ? undefined : posts[latest]
}

/** T8: one who has since died or left has no use for the d6. */
export function awaitsDeath(thread: Thread, { roll }: Post): boolean {
  const { status } = fighterIn(thread, roll.fighter)
  const isOpen = roll.death === undefined && roll.risk !== 'decline'
  return killsOn(roll) > 0 && isOpen && (status === 'standing' || status === 'out')
}

/** T9: a post can be told until its fighter rolls again. */
export function awaitsTelling(thread: Thread, post: Post): boolean {
  const { latest, attempt } = fighterIn(thread, post.roll.fighter)
  return !post.isTold && latest === post.roll.number && !attempt && !awaitsDeath(thread, post)
}

/** T9: a player may harm their own fighter as they like. Harm to another waits for the GM. */
export function needsApproval({ approval }: Settings, by: FighterId, to: { id: FighterId; side: Side | undefined }) {
  return to.id !== by && !(approval === 'heroes' && to.side === 'enemies')
}

export function awaitsApproval({ harms }: Pick<Post, 'harms'>): boolean {
  return harms.some(({ verdict }) => verdict === 'waiting')
}

/** Those that their fighter may still be writing on. A view has enough to tell. */
export function untoldIn<Kept extends Pick<Post, 'isTold'>>(thread: {
  readonly posts: Readonly<Record<string, Kept>>
  readonly fighters: Readonly<Record<FighterId, Pick<Fighter, 'latest'>>>
}): Kept[] {
  return Object.values(thread.fighters)
    .flatMap(({ latest }) => thread.posts[latest ?? ''] ?? [])
    .filter(({ isTold }) => !isTold)
}

/** The deciding roll is still to be told, and whoever else is writing gets to finish. */
export function isUnderway(thread: Thread): boolean {
  return Object.values(thread.posts).some((post) => awaitsDeath(thread, post) || awaitsTelling(thread, post))
}
