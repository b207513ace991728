import { askChoice, askDie, asking, atOnce, type Decision } from '../../engine/prompts/decision'
import type { Answer, Field } from '../../engine/prompts/prompt'
import type { FighterId } from '../../engine/side'
import { everyone, fighterIn, foesOf, isStanding, standing } from '../../melee/melee'
import { MODIFIER_RANGE } from '../../melee/total'
import { newPost } from '../fight/apply'
import { awaitsDeath, awaitsTelling, postsIn } from '../fight/posts'
import type { Attempt, Fighter, Post, Roll, Thread, ThreadEvent } from '../fight/schemas'
import { CIRCUMSTANCES, LONGEST_REASONS, MOST_EXTRAS, RISKS, SKILLS, type Skill } from '../options'
import { bandOf, doomOf, totalOf } from './bands'
import { fatesAfter } from './fates'
import { narrate } from './narrate'
import { bonusOf, skillOf, strengthAgainst, strengthOf, ticked } from './terms'

/** T9: there are no turns. A fighter waits only for their own dice, and never for their own telling. */
export function pending(thread: Thread): Decision<ThreadEvent>[] {
  const posts = postsIn(thread)
  const deadly = posts.filter((post) => awaitsDeath(thread, post))
  return [
    ...deadly.map((post) => rollDeath(thread, post)),
    ...posts.filter((post) => awaitsTelling(thread, post)).map((post) => narrate(thread, post)),
    ...everyone(thread).flatMap((fighter) => {
      if (fighter.attempt) return rollAttempt(thread, fighter, fighter.attempt)
      const isFree = fighter.status === 'standing' && !deadly.some(({ roll }) => roll.fighter === fighter.id)
      const foes = foesOf(thread, fighter.id)
      return isFree && foes.length > 0 ? declareAttempt(thread, fighter, foes) : []
    }),
  ]
}

/** T2, T4: whom a fighter takes on, and with what modifiers. Anyone may roll at any time (T9). */
function declareAttempt(thread: Thread, roller: Fighter, foes: readonly FighterId[]): Decision<ThreadEvent> {
  const { id: fighter } = roller
  const fields: Field[] = [
    { kind: 'several', name: 'opponents', options: foes, least: 1, ofFighters: true },
    { kind: 'several', name: 'circumstances', options: CIRCUMSTANCES, least: 0 },
    { kind: 'choice', name: 'skill', options: SKILLS, default: skillOf(roller) },
    { kind: 'numbers', name: 'modifiers', range: MODIFIER_RANGE, longest: MOST_EXTRAS },
    { kind: 'text', name: 'reasons', longest: LONGEST_REASONS },
  ]
  return {
    key: `attempt ${fighter} ${roller.round}`,
    opens: true,
    questions: [{ fighter, fields }],
    decide([answer = {}]) {
      const round = Math.max(roller.round + 1, ...standing(thread).map((one) => one.round))
      return [{ type: 'engaged', fighter, round, attempt: attemptIn(answer) }]
    },
  }
}

/** The lines of `reasons` say what the modifiers are for, in the same order. */
function attemptIn(answer: Answer): Attempt {
  const labels = String(answer.reasons).split('\n')
  return {
    opponents: answer.opponents as string[],
    circumstances: ticked(answer.circumstances as string[]),
    skill: answer.skill as Skill,
    extras: (answer.modifiers as number[]).map((value, at) => ({ value, label: labels[at]?.trim() || undefined })),
  }
}

/** T6 to T8: what the dice come to with these modifiers. */
export function reckoned(roll: Omit<Roll, 'total' | 'band'>): Roll {
  const total = totalOf(roll.face, bonusOf(roll))
  const band = bandOf(total)
  return { ...roll, total, band, doom: doomOf({ ...roll, band }, roll.death) }
}

/** T2: it is one roll, against those of the chosen who still stand. */
function rollAttempt(thread: Thread, roller: Fighter, attempt: Attempt): Decision<ThreadEvent> {
  const { id: fighter, round } = roller
  const opponents = attempt.opponents.filter((id) => isStanding(thread, id))
  if (!isStanding(thread, fighter) || opponents.length === 0) return atOnce({ type: 'lapsed', fighter })

  return asking(`roll ${fighter} ${round}`, [askDie(fighter, { name: 'roll', dice: '1d20' })], ([face]) => {
    const foes = opponents.map((id) => fighterIn(thread, id))
    const roll = reckoned({
      number: thread.posted + 1,
      fighter,
      opponents,
      circumstances: attempt.circumstances,
      // T3: it is to the death if any of them means it.
      lethal: foes.some(({ sheet }) => sheet.lethal),
      ...(roller.sheet.lethal && { ownLethal: true }),
      own: { ...strengthOf(roller, attempt.skill), extras: attempt.extras },
      theirs: strengthAgainst(foes, thread.settings),
      face,
    })
    return [{ type: 'rolled', roll }, ...fatesAfter(thread, newPost(roll))]
  })
}

/** T8: the author leaves it to the player whether to roll. A table does so by its setting. */
function rollDeath(thread: Thread, post: Post): Decision<ThreadEvent> {
  const { number, fighter, risk } = post.roll
  if (thread.settings.deathRoll === 'offered' && !risk) {
    const ask = askChoice(fighter, { kind: 'choice', name: 'risk', options: RISKS, default: 'take' })
    return asking(`risk ${number}`, [ask], ([chosen]) => [{ type: 'risked', post: number, fighter, risk: chosen }])
  }
  return asking(`death ${number}`, [askDie(fighter, { name: 'death', dice: '1d6' })], ([death]) => {
    const roll = { ...post.roll, death, doom: doomOf(post.roll, death) }
    return [{ type: 'doomed', roll }, ...fatesAfter(thread, { ...post, roll })]
  })
}
