import type { FightView, OwnPrompt } from '@holmgang/protocol'
import {
  identityOf,
  isRoll,
  onceEach,
  type Prompt,
  type Question,
  questionsOf,
  type Sight,
  STAND_IN,
  sameAgain,
  systemNamed,
} from '@holmgang/rules'
import { type Audience, plays, sightOf, signature } from '../audience'
import { isUnattended } from '../clock'
import { pausedIn } from '../holds'
import { barToGm } from '../spoken'
import type { CurrentFight, TableState } from '../state'

export function fightOf(table: TableState, current: CurrentFight, audience: Audience): FightView {
  const system = systemNamed(current.system)
  const { number, state, prompts, lastChoices } = current.fight
  const isPaused = pausedIn(current)
  // A roll that the server has made is nobody's to answer.
  const answerable = prompts.filter((prompt) => !(isRoll(prompt) && prompt.seal?.by === STAND_IN))
  const isOwn = ({ fighter }: Prompt) => plays(table, audience, fighter)
  const beats = Object.values(current.due).flatMap(({ by, at }) => (by === 'beat' ? at : []))

  const shown = (prompt: Prompt): OwnPrompt => ({
    id: prompt.id,
    fighter: prompt.fighter,
    fields: prompt.fields,
    needs: questionsIn(current).get(identityOf(prompt.decision, prompt))?.needs,
    answer: prompt.seal?.by === signature(audience) ? prompt.seal.answer : undefined,
    sealed: prompt.seal && true,
    again: sameAgain(prompt.fields, lastChoices[prompt.fighter]),
    barred: audience.role === 'gm' ? barToGm(table, prompt) : isPaused(prompt.fighter) ? 'paused' : undefined,
  })

  return {
    number,
    system: system.id,
    scene: sceneIn(current, sightOf(table, audience)),
    waiting: answerable.map(({ fighter, fields, seal, decision }) => {
      const due = current.due[decision]
      return {
        fighter,
        for: fields[0]?.name ?? '',
        sealed: !!seal,
        deadline: due?.by === 'timer' && !seal ? due.at : undefined,
      }
    }),
    prompts: answerable.filter(isOwn).map(shown),
    playersPrompts: audience.role === 'gm' ? answerable.filter((prompt) => !isOwn(prompt)).map(shown) : undefined,
    timer: table.tempo.timer || undefined,
    beatAt: beats.length > 0 ? Math.min(...beats) : undefined,
    outcome: system.outcome(state),
    paused: current.paused ?? (isUnattended(current) ? 'unattended' : undefined),
    halted: current.halted,
    rewound: current.rewound,
    requests: current.requests,
    claimAt: Object.values(current.due).find(({ by }) => by === 'claim')?.at,
    rematch: current.rematch && Object.keys(current.rematch),
    spotlight: current.spotlight,
  }
}

/** Every audience's view needs the same questions, so they are worked out once for each state. */
const questions = new WeakMap<object, ReadonlyMap<string, Question>>()

function questionsIn({ system, fight }: CurrentFight): ReadonlyMap<string, Question> {
  const state = fight.state as object
  const asked = questions.get(state) ?? questionsOf(systemNamed(system).pending(state))
  questions.set(state, asked)
  return asked
}

/** Most audiences see through the same veils, so they share a scene, and one that has not changed is not compared. */
const scenesOf = onceEach((_state: object) => new Map<string, unknown>())

function sceneIn({ system, fight, cast }: CurrentFight, sight: Sight): unknown {
  const byVeils = scenesOf(fight.state as object)
  const veiled = cast.filter((fighter) => !sight(fighter)).join()
  if (!byVeils.has(veiled)) byVeils.set(veiled, systemNamed(system).view(fight.state, sight))
  return byVeils.get(veiled)
}
