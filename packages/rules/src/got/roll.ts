import { askChoice, asking, askRoll, atOnce, type Decision } from '../engine/prompts/decision'
import { fighterIn, isStanding } from '../melee/melee'
import { natural } from '../melee/total'
import { newPost } from './apply'
import { bandOf, doomOf, totalOf } from './bands'
import { RISKS } from './choices'
import type { ThreadEvent } from './events'
import { fatesAfter } from './fates'
import type { Attempt, Fighter, Post, Roll, Thread } from './state'
import { bonusOf, strengthAgainst, strengthOf } from './terms'

/** T6 to T8: what the dice come to with these modifiers. */
export function reckoned(roll: Omit<Roll, 'total' | 'band'>): Roll {
  const total = totalOf(roll.face, bonusOf(roll))
  const band = bandOf(total)
  return { ...roll, total, band, doom: doomOf({ ...roll, band }, roll.death) }
}

function askDie(fighter: string, name: string, dice: string) {
  return askRoll(fighter, { kind: 'roll', name, dice }, (faces) => natural({ faces }))
}

/** T2: it is one roll, against those of the chosen who still stand. */
export function rollAttempt(thread: Thread, roller: Fighter, attempt: Attempt): Decision<ThreadEvent> {
  const { id: fighter, round } = roller
  const opponents = attempt.opponents.filter((id) => isStanding(thread, id))
  if (!isStanding(thread, fighter) || opponents.length === 0) return atOnce({ type: 'lapsed', fighter })

  return asking(`roll ${fighter} ${round}`, [askDie(fighter, 'roll', '1d20')], ([face]) => {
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
export function rollDeath(thread: Thread, post: Post): Decision<ThreadEvent> {
  const { number, fighter, risk } = post.roll
  if (thread.settings.deathRoll === 'offered' && !risk) {
    const ask = askChoice(fighter, { kind: 'choice', name: 'risk', options: RISKS, default: 'take' })
    return asking(`risk ${number}`, [ask], ([chosen]) => [{ type: 'risked', post: number, fighter, risk: chosen }])
  }
  return asking(`death ${number}`, [askDie(fighter, 'death', '1d6')], ([death]) => {
    const roll = { ...post.roll, death, doom: doomOf(post.roll, death) }
    return [{ type: 'doomed', roll }, ...fatesAfter(thread, { ...post, roll })]
  })
}
