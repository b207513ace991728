import type { Obstacle, RefusalCode } from '@holmgang/protocol'
import {
  answerPrompt,
  type FighterId,
  isRoll,
  ok,
  type Prompt,
  type RawAnswer,
  type Result,
  refuse,
  rollingWith,
  STAND_IN,
} from '@holmgang/rules'
import { mayActFor, plays, signature } from '../audience'
import { obstacleToGm, pausedIn, stillRewound } from '../pauses'
import { type CurrentFight, type TableEvent, type TableState, without } from '../state'
import { type CommandOf, type Context, type Decided, NOT_YOURS, STALE } from './context'
import { directed, playOn } from './referee'

const BARRED: Readonly<Record<Obstacle, string>> = {
  'enemy-first': 'seal the enemy’s card before entering a spoken one',
  locked: 'the enemy’s card is locked, since a spoken one is to be entered',
  paused: 'the fight is paused',
}

export function answer(context: Context, command: CommandOf<'answer'>): Decided {
  const prompt = openTo(context, command.prompt)
  return prompt.ok ? seal(context, prompt.value, command.answer, signature(context.audience)) : prompt
}

/** One who plays with real dice lets the server roll this once. */
export function rollFor(context: Context, command: CommandOf<'rollFor'>): Decided {
  const prompt = openTo(context, command.prompt)
  if (!prompt.ok) return prompt
  const faces = !prompt.value.seal && rollingWith(context.draw)(prompt.value, undefined)
  return faces
    ? seal(context, prompt.value, faces, STAND_IN)
    : refuse('illegal-answer', 'that is not a roll that is still to be made')
}

function openTo({ table, audience }: Context, id: string): Result<Prompt, RefusalCode> {
  const { current } = table
  const prompt = current?.fight.prompts.find((open) => open.id === id)
  if (!current || !prompt) return STALE
  if (!mayActFor(table, audience, prompt.fighter)) return NOT_YOURS
  const bar = audience.role === 'gm' ? obstacleToGm(table, prompt) : pausedIn(current)(prompt.fighter) && 'paused'
  return bar ? refuse(bar, BARRED[bar]) : ok(prompt)
}

/** Real dice that were taken up for one roll are put down again. */
export function afterRolling(table: TableState, fighter: FighterId): TableEvent[] {
  const controls = table.controls[fighter]
  return controls?.dice === 'next' ? [{ type: 'controlled', fighter, controls: { ...controls, dice: undefined } }] : []
}

function seal(context: Context, prompt: Prompt, given: RawAnswer, by: string): Decided {
  const { table, audience } = context
  const { id, fighter } = prompt
  const current = table.current as CurrentFight
  return playOn(context, {
    first: [
      ...(isRoll(prompt) ? afterRolling(table, fighter) : []),
      // Someone has acted, so the hold after an undo is over. A card picked by hand also ends "press on".
      ...directed(current, {
        rewound: stillRewound(current, fighter),
        pressing: prompt.opens ? without(current.pressing, fighter) : current.pressing,
      }),
    ],
    notes: plays(table, audience, fighter) ? [] : [{ type: 'actedFor', fighter }],
    move: (referee, { fight }) => answerPrompt(referee, fight, { prompt: id, answer: given, by }),
  })
}
