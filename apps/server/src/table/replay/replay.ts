import { diff, type Frame, LIMITS, type Replay, type ReplayRefusalCode, type ReplayStep } from '@holmgang/protocol'
import { ok, type Result, refuse, systemNamed } from '@holmgang/rules'
import { type Audience, REVOKED, whyShutOut } from '../audience'
import type { FightLog } from '../fight-log'
import { JsonList } from '../json-list'
import { hashKey } from '../keys'
import { backdropOf, type TableState } from '../state'
import { tellsStory } from '../story'
import { fightsAt, isOnTable } from './fights'
import { Framer } from './frames'
import { BrokenLog, Retracing, soundly, undoneBy } from './retrace'

export interface Wanted {
  readonly fight: number
  /** The part that holds this passage is given. */
  readonly step: number
}

/** A `Replay` as JSON, in pieces. */
export type ReplayText = Result<string[], ReplayRefusalCode>

const NO_SUCH_FIGHT = refuse('no-such-fight', 'this table has had no such fight')
const NO_REPLAY = refuse('no-replay', 'this fight cannot be replayed, since it was not kept from its opening')

/** P21: the log is read twice, a portion at a time, and only one part's steps are viewed and kept. */
export async function replayText(
  table: TableState,
  log: FightLog,
  audience: Audience,
  wanted: Wanted,
): Promise<ReplayText> {
  const reach = reachOf(table, audience, wanted.fight)
  if (reach === undefined) return { ok: false, refusal: REVOKED }
  const record = fightsAt(table).find(({ number }) => number === wanted.fight)
  if (!record) return NO_SUCH_FIGHT
  const { number, system, openedAt } = record
  if (openedAt === undefined) return NO_REPLAY

  const last = Math.min(record.passages, reach)
  const after = Math.floor(Math.max(0, Math.min(wanted.step, last) - 1) / LIMITS.replaySteps) * LIMITS.replaySteps
  const through = Math.min(last, after + LIMITS.replaySteps)
  const head: Omit<Replay, 'first' | 'steps'> = {
    ...{ name: table.name, number, system, openedAt },
    backdrop: backdropOf(table, systemNamed(system)),
    onTable: last === record.passages ? isOnTable(table, number) : undefined,
    pass: reach === Number.POSITIVE_INFINITY ? passFor(table, audience, number, last) : audience.proof,
    earlier: after > 0 ? after : undefined,
    later: through < last ? through + 1 : undefined,
  }
  try {
    const framer = new Framer(table, systemNamed(system), audience, record.crossed)
    const { first, steps } = await partOf(log(number), await begun(log, record, last), framer, [after, through])
    return ok(steps.within({ ...head, first }, 'steps'))
  } catch (error) {
    if (error instanceof BrokenLog) return NO_REPLAY
    throw error
  }
}

async function partOf(
  events: ReturnType<FightLog>,
  retracing: Retracing,
  framer: Framer,
  [after, through]: readonly [number, number],
) {
  const frameNow = () => soundly(() => framer.frameOf(retracing.state))
  const steps = new JsonList()
  let first: Frame | undefined
  let latest: Frame | undefined
  for await (const event of events) {
    if (!tellsStory(event)) continue
    if (event.passage > through) break
    if (event.passage > after) first ??= frameNow()
    if (!retracing.take(event) || !first) continue
    const frame = frameNow()
    const step: ReplayStep = { passage: soundly(() => framer.passageOf(event)), patch: diff(latest ?? first, frame) }
    latest = frame
    if (step.patch || step.passage.notes || step.passage.events.length > 0) steps.add(JSON.stringify(step))
  }
  return { first: first ?? frameNow(), steps }
}

/** A fight at its opening, and knowing what will be undone. */
async function begun(log: FightLog, { number, system }: Pick<Replay, 'number' | 'system'>, last: number) {
  const undone = new Set<number>()
  let opening: unknown
  for await (const event of log(number)) {
    if (event.type === 'fightStarted') opening = event.state
    if (tellsStory(event) && event.passage <= last) for (const step of undoneBy(event)) undone.add(step)
  }
  return new Retracing(systemNamed(system), opening, undone)
}

/**
 * A player does not know the spectators' pass, and must not give the code away. So theirs is made from that pass, and
 * opens one fight only as far as they could see it themselves. It is revoked with the spectator link.
 */
function passFor({ watchPass }: TableState, audience: Audience, fight: number, passages: number): string {
  return audience.role === 'player' ? narrowed(watchPass, fight, passages) : watchPass
}

/** The last passage of a fight that an audience may be shown, or nothing if they are shut out. */
export function reachOf(table: TableState, audience: Audience, fight: number): number | undefined {
  if (!whyShutOut(table, audience)) return Number.POSITIVE_INFINITY
  const passages = Number.parseInt(audience.proof, 10)
  const isNarrow = audience.role === 'spectator' && audience.proof === narrowed(table.watchPass, fight, passages)
  return isNarrow ? passages : undefined
}

function narrowed(watchPass: string, fight: number, passages: number): string {
  return `${passages}-${hashKey(`${watchPass}/${fight}/${passages}`).slice(0, 22)}`
}
