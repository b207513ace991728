import { policyOf } from '@holmgang/protocol'
import { legalAnswer, ok, rollingWith, STAND_IN, settle, systemNamed } from '@holmgang/rules'
import { hasSay } from '../audience'
import { firstDue, isSetBack } from '../clock'
import { stillRewound } from '../pauses'
import {
  type CommandOf,
  type Context,
  type Decided,
  GM_ONLY,
  type InFight,
  noSuchFighter,
  type Situation,
} from './context'
import { moveOn } from './night/matches'
import { directed, playOn } from './referee'
import { claimFallsDue } from './requests'

/** At most tables, anyone in the fight can pause all of it. A player cannot end the GM's pause. */
export function pause(context: InFight, { paused, fighter }: CommandOf<'pause'>): Decided {
  const { table, audience, current } = context
  const by = audience.role === 'gm' ? 'gm' : 'player'
  if (by === 'player' && (fighter || current.paused === 'gm' || !hasSay(table, audience, policyOf(table).pause)))
    return GM_ONLY
  const type = paused ? 'paused' : 'resumed'
  if (!fighter)
    return playOn(context, {
      first: directed(current, { paused: paused ? by : undefined }),
      notes: [{ type, fighters: [] }],
    })

  if (!current.cast.includes(fighter)) return noSuchFighter(fighter)
  const fighters = systemNamed(current.system).participantsOf(current.fight.state, fighter)
  const halted = [...current.halted.filter((id) => !fighters.includes(id)), ...(paused ? fighters : [])]
  return playOn(context, {
    first: directed(current, { halted, rewound: stillRewound(current, fighter) }),
    notes: [{ type, fighters }],
  })
}

export function spotlight({ current }: InFight, { fighter }: CommandOf<'spotlight'>): Decided {
  if (fighter && !current.cast.includes(fighter)) return noSuchFighter(fighter)
  return ok(directed(current, { spotlight: fighter }))
}

export function setTempo(context: Context, { pace, timer }: CommandOf<'setTempo'>): Decided {
  return playOn(context, { first: [{ type: 'set', to: { tempo: { pace, timer } } }, { type: 'clockReset' }] })
}

/**
 * Opens the round that is due, if one is. A wait that ran out before `attendedSince` ran out with
 * nobody there, such as between two evenings, and begins again. So does one that began before the clock was set back.
 */
export function beat(situation: Situation, attendedSince: number): Decided {
  const { current } = situation.table
  const due = firstDue(current)
  if (!current || !due) return ok([])
  if (due.at < attendedSince || isSetBack(situation.table, situation.now)) {
    return playOn(situation, { first: [{ type: 'clockReset' }] })
  }
  if (due.at > situation.now) return ok([])

  if (due.by === 'claim') return claimFallsDue(situation, current, due.decision)
  if (due.by === 'call') return playOn(situation, { first: directed(current, { called: undefined }), beat: true })
  if (due.by === 'result') return moveOn(situation)

  const late = current.fight.prompts.filter(({ decision, seal }) => decision === due.decision && !seal)
  return playOn(situation, {
    beat: true,
    notes: late.map(({ fighter }) => ({ type: 'timedOut', fighter })),
    move: (referee, { fight }) => {
      const sealed = late.map((prompt) => {
        const answer =
          rollingWith(situation.draw)(prompt, fight.state) ??
          legalAnswer(prompt.fields, ({ name }) => [referee.system.idle[name]])
        return { type: 'sealed', prompt: prompt.id, seal: { answer, by: STAND_IN } } as const
      })
      return ok(settle({ ...referee, beat: due.decision }, fight, sealed))
    },
  })
}
