import * as z from 'zod/mini'
import { ok, type Result, refuse } from '../../engine/data/result'
import { fighterIdSchema as fighter, typed } from '../../engine/data/schemas'
import { tooMany } from '../../engine/entry'
import { shortened } from '../../engine/side'
import { type Combatant, fighterIn } from '../../melee/melee'
import { countSchema as count } from '../../melee/schemas'
import { LONGEST_HARM, MOST_HARMS } from '../options'
import { reckoned } from '../play/attempt'
import { isStray } from '../play/bands'
import { fatesAfter } from '../play/fates'
import { hasRoomForHarm } from '../play/narrate'
import { ticked } from '../play/terms'
import { harmSchema, type Sheet, skillSchema } from '../sheet/sheet'
import { corrected } from './apply'
import { postsIn } from './posts'
import { circumstancesSchema, extrasSchema, type Thread, type ThreadEvent } from './schemas'

const maybe = z.optional

export const rulingSchema = z.discriminatedUnion('type', [
  /** What is left out stays as it was. With no `post`, it is the fighter's latest. */
  typed('correct', {
    fighter,
    post: maybe(count),
    circumstances: maybe(circumstancesSchema),
    skill: maybe(skillSchema),
    theirSkill: maybe(skillSchema),
    extras: maybe(extrasSchema),
  }),
  /** The fighter is the one who would be harmed. With no `post`, it is the harm that has waited longest. */
  typed('approve', { fighter, post: maybe(count), granted: z._default(z.boolean(), true) }),
  typed('harm', { fighter, text: harmSchema }),
  typed('heal', { fighter, index: count }),
  typed('intend', { fighter, lethal: z.boolean() }),
])

export type Ruling = z.output<typeof rulingSchema>
type RulingOf<Type> = Extract<Ruling, { type: Type }>
type Ruled = Result<ThreadEvent[]>

const FULL = tooMany(MOST_HARMS, `a sheet holds at most ${MOST_HARMS} harms, so one must be healed first`)

export function rule(thread: Thread, ruling: Ruling): Ruled {
  const { id, sheet } = fighterIn(thread, ruling.fighter)
  switch (ruling.type) {
    case 'correct':
      return correct(thread, ruling)
    case 'approve':
      return approve(thread, ruling)
    case 'harm':
      return hasRoomForHarm(thread, id) ? ok([{ ...ruling, type: 'harmed' }]) : FULL
    case 'heal': {
      const harm = sheet.harms?.[ruling.index]
      return harm ? ok([{ ...ruling, ...harm, type: 'healed' }]) : refuse('bad-ruling', 'there is no such harm')
    }
    case 'intend':
      return ok(ruling.lethal === !!sheet.lethal ? [] : [{ ...ruling, type: 'intended' }])
  }
}

/** Ours: with no points to lose, damage is written down with its cause, and healing strikes the latest harm out. */
export function harm({ id: fighter, sheet }: Combatant<Sheet>, points: number, cause: string): Ruling | undefined {
  const count = ` (${points})`
  // An emoji takes two of the places that a harm has.
  const text = shortened(cause.replace(/[\s\p{Cc}]+/gu, ' '), (LONGEST_HARM - count.length) / 2) + count
  if (points > 0) return { type: 'harm', fighter, text }
  return sheet.harms?.length ? { type: 'heal', fighter, index: sheet.harms.length - 1 } : undefined
}

/** T5: the dice stand, and the band, the d6 and who is out follow from the new sum. */
function correct(thread: Thread, ruling: RulingOf<'correct'>): Ruled {
  const { sheet, latest } = fighterIn(thread, ruling.fighter)
  const post = thread.posts[ruling.post ?? latest ?? '']
  if (post?.roll.fighter !== ruling.fighter) return refuse('bad-ruling', `${sheet.name} has no such post to correct`)

  const { own, theirs, circumstances, band, doom } = post.roll
  const roll = reckoned({
    ...post.roll,
    circumstances: ticked(ruling.circumstances ?? circumstances),
    own: { ...own, skill: ruling.skill ?? own.skill, extras: ruling.extras ?? own.extras },
    theirs: { ...theirs, skill: ruling.theirSkill ?? theirs.skill },
    corrected: true,
  })
  const retell = roll.band !== band || roll.doom !== doom || isStray(roll) !== isStray(post.roll)
  const event = { type: 'corrected', roll, was: band, retell } as const
  return ok([event, ...fatesAfter(thread, corrected(post, event))])
}

/** T9 */
function approve(thread: Thread, { fighter, post: number, granted }: RulingOf<'approve'>): Ruled {
  const [waiting] = postsIn(thread)
    .flatMap(({ roll, harms }) => harms.map((harm) => ({ ...harm, post: roll.number })))
    .filter((harm) => harm.fighter === fighter && harm.verdict === 'waiting' && harm.post === (number ?? harm.post))
  if (!waiting) return refuse('bad-ruling', `no such harm to ${fighterIn(thread, fighter).sheet.name} is waiting`)
  if (granted && !hasRoomForHarm(thread, fighter)) return FULL
  return ok([{ type: 'judged', post: waiting.post, fighter, text: waiting.text, granted }])
}
