import type { Command } from '@holmgang/protocol'
import { latestOf, redo as redoStep, undo as undoSteps } from '@holmgang/rules'
import type { Audience } from '../audience'
import { type CurrentFight, type TableState, without } from '../state'
import type { CommandOf, Decided, InFight, Situation } from './context'
import { directed, playOn } from './referee'

/** The steps that a command may undo, and whose records must first be read from the log. */
export function stepsToRead({ current }: TableState, { role }: Audience, command: Command): number[] {
  if (!current) return []
  const { steps } = current.fight
  const isRequest = command.type === 'settleRequest' || (command.type === 'ask' && command.request.type === 'undo')
  const named =
    command.type === 'undo' && role === 'gm'
      ? steps.filter(({ number }) => command.steps.includes(number))
      : [(isRequest && latestOf(steps, [command.fighter])) || []].flat()
  return named.flatMap(({ number, record }) => (record ? [] : number))
}

export function undo(context: InFight, { steps }: CommandOf<'undo'>): Decided {
  return rewind(context, context.current, steps)
}

export function rewind(situation: Situation, current: CurrentFight, steps: readonly number[]): Decided {
  const fighters = [
    ...new Set(current.fight.steps.flatMap((step) => (steps.includes(step.number) ? step.fighters : []))),
  ]
  const answered = fighters.filter((id) => current.requests[id]?.type === 'undo')
  return playOn(situation, {
    first: directed(current, {
      rematch: undefined,
      rewound: [...new Set([...current.rewound, ...fighters])],
      requests: without(current.requests, ...answered),
      pressing: without(current.pressing, ...fighters),
    }),
    notes: [{ type: 'undone', fighters, steps }],
    move: (referee, { fight }) => undoSteps(referee, fight, steps, situation.records),
  })
}

/** The hold ends once there is nothing more to redo, or the next beat would spoil the chance. */
export function redo(context: InFight, { step }: CommandOf<'redo'>): Decided {
  const { current } = context
  const { undone } = current.fight
  const fighters = undone.find(({ number }) => number === step)?.fighters ?? []
  const stillUndone = undone.flatMap((other) => (other.number === step ? [] : other.fighters))
  const rewound = current.rewound.filter((id) => !fighters.includes(id) || stillUndone.includes(id))
  return playOn(context, {
    first: directed(current, { rewound }),
    notes: [{ type: 'redone', fighters, steps: [step] }],
    move: (referee, now) => redoStep(referee, now.fight, step),
  })
}
