import {
  answerPrompt,
  type Fight,
  makeRuling,
  newFight,
  nobody,
  ok,
  type Referee,
  type Result,
  refuse,
  type Step,
  settle,
} from '@holmgang/rules'
import type { Scene } from './read'
import { Script } from './script'

export interface Report {
  readonly fighters: Readonly<Record<string, unknown>>
  readonly waiting: readonly { readonly fighter: string; readonly fields: readonly string[] }[]
}

export interface SceneResult {
  readonly fight: Fight
  /** The system's events, in order. */
  readonly events: readonly unknown[]
  readonly report: Report
}

export function playScene(scene: Scene): Result<SceneResult> {
  const referee = { system: scene.system, standIn: nobody }
  const state = scene.system.start(scene.encounter)
  if (!state.ok) return state

  const steps = [settle(referee, newFight(1, state.value))]
  const latest = () => (steps.at(-1) as Step).fight
  for (const [index, raw] of scene.steps.entries()) {
    const script = Script.read(scene, raw)
    const played = script.ok ? playScript(scene, referee, latest(), script.value) : script
    if (!played.ok) return refuse(played.refusal.code, `step ${index + 1}: ${played.refusal.message}`)
    steps.push(...played.value)
  }

  const events = steps
    .flatMap((step) => step.events)
    .flatMap((event) => (event.type === 'happened' ? [event.event] : []))
  return ok({ fight: latest(), events, report: reportOn(scene, latest()) })
}

/** Answers, oldest first, each open prompt that the script has something for. The rest of it is dropped. */
function playScript({ cast }: Scene, referee: Referee, start: Fight, script: Script): Result<Step[]> {
  const steps: Step[] = []
  let fight = start
  for (const ruling of script.rulings) {
    const step = makeRuling(referee, fight, ruling)
    if (!step.ok) return step
    steps.push(step.value)
    fight = step.value.fight
  }
  // A scene has no clock, so what waits only for a beat, such as a match's next bout, comes with the next step.
  const [waiting] = fight.prompts
  if (waiting && fight.prompts.every(({ seal }) => seal)) {
    steps.push(settle({ ...referee, beat: waiting.decision }, fight))
    fight = (steps.at(-1) as Step).fight
  }
  for (;;) {
    const prompt = fight.prompts.find((open) => !open.seal && script.holdsAnswerTo(open))
    if (!prompt) return ok(steps)
    const step = answerPrompt(referee, fight, {
      prompt: prompt.id,
      answer: script.takeAnswerTo(prompt, cast),
      by: 'scene',
    })
    if (!step.ok)
      return refuse(step.refusal.code, `${cast.nameOf(prompt.fighter)}: ${cast.withNames(step.refusal.message)}`)
    steps.push(step.value)
    fight = step.value.fight
  }
}

function reportOn({ system, cast }: Scene, fight: Fight): Report {
  return {
    fighters: Object.fromEntries(cast.fighters.map(({ id, sheet }) => [sheet.name, system.report(fight.state, id)])),
    waiting: fight.prompts
      .filter(({ seal }) => !seal)
      .map(({ fighter, fields }) => ({
        fighter: cast.nameOf(fighter),
        fields: [...new Set(fields.map(({ name }) => name))],
      })),
  }
}
