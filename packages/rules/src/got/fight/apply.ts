import type { FighterId } from '../../engine/side'
import { fighterIn, withFighter, withSheet } from '../../melee/melee'
import { KEPT_POSTS } from '../options'
import { awaitsApproval } from './posts'
import type { EventOf, Post, Roll, Thread, ThreadEvent } from './schemas'

export function apply(thread: Thread, event: ThreadEvent): Thread {
  switch (event.type) {
    case 'engaged': {
      const { fighter, round, attempt } = event
      return withFighter(thread, fighter, { round, attempt, target: attempt.opponents[0] })
    }
    case 'lapsed':
      return withFighter(thread, event.fighter, { attempt: undefined })
    case 'rolled':
      return withoutOldPosts(withNewPost(thread, event.roll))
    case 'risked':
      return withPost(thread, event.post, ({ roll }) => ({ roll: { ...roll, risk: event.risk } }))
    case 'doomed':
      return withPost(thread, event.roll.number, () => ({ roll: event.roll }))
    case 'corrected':
      return withPost(thread, event.roll.number, (post) => corrected(post, event))
    case 'befell': {
      const { post, fighter, status } = event
      return withPost(withFighter(thread, fighter, { status }), post, ({ fates: { [fighter]: _, ...others } }) => ({
        fates: status === 'standing' ? others : { ...others, [fighter]: status },
      }))
    }
    case 'narrated':
      // A second telling takes the place of what the first one asked for.
      return withPost(thread, event.post, ({ harms }) => ({
        telling: event.telling,
        isTold: true,
        harms: harms.filter(({ verdict }) => verdict !== 'waiting'),
      }))
    case 'inflicted': {
      const { post, fighter, text, verdict } = event
      const noted = withPost(thread, post, ({ harms }) => ({ harms: [...harms, { fighter, text, verdict }] }))
      return verdict === 'written' ? withHarm(noted, fighter, text) : noted
    }
    case 'judged': {
      const { post, fighter, text, granted } = event
      const verdict = granted ? 'written' : 'refused'
      const noted = withPost(thread, post, ({ harms }) => ({
        harms: harms.map((one) => (one.fighter === fighter && one.verdict === 'waiting' ? { ...one, verdict } : one)),
      }))
      return granted ? withHarm(noted, fighter, text) : noted
    }
    case 'harmed':
      return withHarm(thread, event.fighter, event.text)
    case 'healed': {
      const harms = fighterIn(thread, event.fighter).sheet.harms?.toSpliced(event.index, 1)
      return withSheet(thread, event.fighter, { harms: harms?.length ? harms : undefined })
    }
    case 'intended':
      return withSheet(thread, event.fighter, { lethal: event.lethal })
  }
}

export function newPost(roll: Roll): Post {
  return { roll, isTold: false, harms: [], fates: {} }
}

/** The player's words stay until they write others, but what they chose belonged to the old result. */
export function corrected(post: Post, { roll, retell }: EventOf<'corrected'>): Post {
  if (!retell) return { ...post, roll }
  return { ...post, roll, isTold: false, telling: post.telling && { text: post.telling.text, felled: [] } }
}

function withNewPost(thread: Thread, roll: Roll): Thread {
  const { number, fighter } = roll
  const posted = { ...thread, posted: number, posts: { ...thread.posts, [number]: newPost(roll) } }
  return withFighter(posted, fighter, { attempt: undefined, latest: number })
}

function withoutOldPosts(thread: Thread): Thread {
  const isKept = ({ roll: { number, fighter }, harms }: Post) =>
    number > thread.posted - KEPT_POSTS || number === fighterIn(thread, fighter).latest || awaitsApproval({ harms })
  return { ...thread, posts: Object.fromEntries(Object.entries(thread.posts).filter(([, post]) => isKept(post))) }
}

function withPost(thread: Thread, number: number, change: (post: Post) => Partial<Post>): Thread {
  const post = thread.posts[number]
  if (!post) throw new Error(`There is no post ${number}`)
  return { ...thread, posts: { ...thread.posts, [number]: { ...post, ...change(post) } } }
}

function withHarm(thread: Thread, fighter: FighterId, text: string): Thread {
  return withSheet(thread, fighter, { harms: [...(fighterIn(thread, fighter).sheet.harms ?? []), { text }] })
}
