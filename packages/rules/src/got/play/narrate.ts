import type { Decision } from '../../engine/prompts/decision'
import type { Answer, Field } from '../../engine/prompts/prompt'
import type { FighterId } from '../../engine/side'
import { everyone, fighterIn } from '../../melee/melee'
import { awaitsApproval, needsApproval } from '../fight/posts'
import type { Post, Roll, Telling, Thread, ThreadEvent } from '../fight/schemas'
import { LONGEST_HARM, LONGEST_TELLING, MOST_HARMS, MOST_WAITING, OUTCOMES } from '../options'
import { isStray, TABLE } from './bands'
import { fatesAfter } from './fates'

/** T9: the player writes what happens. All of it may be left blank. */
export function narrate(thread: Thread, post: Post): Decision<ThreadEvent> {
  const { number, fighter } = post.roll
  return {
    key: `telling ${number}`,
    questions: [{ fighter, fields: fieldsFor(thread, post.roll) }],
    decide([answer = {}]) {
      const telling = tellingIn(answer)
      return [
        { type: 'narrated', post: number, fighter, telling },
        ...fatesAfter(thread, { ...post, telling }),
        ...inflict(thread, post.roll, fighter, answer.suffers),
        ...inflict(thread, post.roll, String(answer.victim), answer.inflicts),
      ]
    },
  }
}

export function hasRoomForHarm(thread: Thread, fighter: FighterId): boolean {
  return (fighterIn(thread, fighter).sheet.harms?.length ?? 0) < MOST_HARMS
}

/** The options do not depend on who still stands, so that other people's posts leave the prompt as it is. */
function fieldsFor(thread: Thread, roll: Roll): Field[] {
  const { outcomes } = TABLE[roll.band]
  const [, ...others] = roll.opponents
  const victims = isStray(roll) ? friendsOf(thread, roll.fighter) : roll.opponents
  const waiting = Object.values(thread.posts).filter((one) => one.roll.fighter === roll.fighter && awaitsApproval(one))

  const fields: Field[] = [{ kind: 'text', name: 'telling', longest: LONGEST_TELLING }]
  if (outcomes) fields.push({ kind: 'choice', name: 'outcome', options: [...outcomes, 'other'], default: 'other' })
  if (roll.band === 'bizarre' && others.length > 0 && thread.settings.mercy === 'out') {
    fields.push({ kind: 'several', name: 'felled', options: others, least: 0, ofFighters: true })
  }
  if (hasRoomForHarm(thread, roll.fighter)) fields.push({ kind: 'text', name: 'suffers', longest: LONGEST_HARM })
  if (victims[0] && waiting.length < MOST_WAITING) {
    fields.push(
      { kind: 'text', name: 'inflicts', longest: LONGEST_HARM },
      { kind: 'choice', name: 'victim', options: victims, default: victims[0], ofFighters: true },
    )
  }
  return fields
}

function friendsOf(thread: Thread, fighter: FighterId): FighterId[] {
  const { side } = fighterIn(thread, fighter).sheet
  return everyone(thread).flatMap(({ id, sheet }) => (id !== fighter && sheet.side === side ? id : []))
}

function tellingIn({ telling, outcome, felled = [] }: Answer): Telling {
  return {
    text: String(telling) || undefined,
    outcome: OUTCOMES.find((one) => one === outcome),
    felled: felled as FighterId[],
  }
}

/** T9 */
function inflict(thread: Thread, roll: Roll, fighter: FighterId, words: Answer[string] | undefined): ThreadEvent[] {
  if (!words) return []
  const { side } = fighterIn(thread, fighter).sheet
  const isFree = !needsApproval(thread.settings, roll.fighter, { id: fighter, side })
  const verdict = isFree && hasRoomForHarm(thread, fighter) ? 'written' : 'waiting'
  return [{ type: 'inflicted', post: roll.number, by: roll.fighter, fighter, text: String(words), verdict }]
}
