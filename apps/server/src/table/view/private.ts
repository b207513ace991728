// What one audience may see besides what is public.
import {
  type FightView,
  type GmView,
  type OwnPrompt,
  type Phone,
  policyOf,
  type RosterEntry,
  type TableView,
} from '@holmgang/protocol'
import { matchOn } from '@holmgang/protocol/night'
import { type FighterId, identityOf, type Prompt, type Question, type StepOutline, sameAgain } from '@holmgang/rules'
import { type Audience, entrantOf, mayPickStyle, plays, signature } from '../audience'
import { obstacleToGm, pausedIn } from '../pauses'
import { proposalOf } from '../proposals'
import type { CurrentFight, SeatId, TableState } from '../state'
import { aftermathFor, ownSheets } from './between-fights'
import { isAnswerable, type Presence, type PublicView, rosterEntry } from './public'

export interface PrivateView extends Pick<TableView, 'code' | 'phone' | 'gm' | 'aftermath' | 'sheets'> {
  /** Laid over the public entries. One who is in no public entry has a whole one here. */
  readonly roster: Readonly<Record<FighterId, Partial<RosterEntry>>>
  readonly fight?: Pick<FightView, 'prompts' | 'playersPrompts'> | undefined
}

/** What all audiences' views of one moment are made from. */
export interface Moment {
  readonly table: TableState
  readonly presence: Presence
  /** What the rules are asking, by `identityOf`. */
  questions(): ReadonlyMap<string, Question>
}

/** The view that the audience had before, and the table that it was of. */
interface Earlier {
  readonly table: TableState
  readonly view: PrivateView
}

export function privateView(
  moment: Moment,
  audience: Audience,
  { roster }: PublicView,
  earlier?: Earlier,
): PrivateView {
  const { table, presence } = moment
  const { role } = audience
  return {
    code: role !== 'spectator' || table.inviting ? table.code : undefined,
    phone: role === 'player' ? ownPhone(table, audience.proof) : undefined,
    gm: role === 'gm' ? gmViewOf(table, presence, earlier) : undefined,
    roster: role === 'gm' ? gmsRoster(moment, roster) : role === 'player' ? playersRoster(table, audience, roster) : {},
    aftermath: aftermathFor(table, audience),
    sheets: ownSheets(table, audience),
    fight: table.current && promptsOf(moment, table.current, audience),
  }
}

/** Orders and pressing on give away choices to come, so not even the GM sees a player's. */
function asOwn({ controls, current }: TableState, id: FighterId): Partial<RosterEntry> {
  const { pilot, dice, orders } = controls[id] ?? {}
  return { player: 'you', pilot, dice, orders, pressing: current?.pressing[id] ? true : undefined }
}

function playersRoster(table: TableState, audience: Audience, roster: PublicView['roster']): PrivateView['roster'] {
  const own: Record<FighterId, Partial<RosterEntry>> = {}
  for (const id in policyOf(table).solo ? roster : table.seats) {
    if (plays(table, audience, id)) own[id] = asOwn(table, id)
    else if (mayPickStyle(table, audience, id)) own[id] = { pilot: table.controls[id]?.pilot }
  }
  return own
}

function gmsRoster({ table, presence }: Moment, roster: PublicView['roster']): PrivateView['roster'] {
  const own: Record<FighterId, Partial<RosterEntry>> = {}
  function handling(id: FighterId): Partial<RosterEntry> {
    const { pilot, dice } = table.controls[id] ?? {}
    return id in table.seats ? { phone: table.seats[id], pilot, dice } : asOwn(table, id)
  }
  for (const id in roster) own[id] = handling(id)
  for (const id of table.current?.reserve ?? []) {
    if (table.library[id] && !roster[id]?.status)
      own[id] = { ...rosterEntry(table, presence, id), ...handling(id), reserved: true }
  }
  return own
}

function promptsOf({ table, questions }: Moment, current: CurrentFight, audience: Audience): PrivateView['fight'] {
  if (audience.role === 'spectator') return { prompts: [] }
  const { prompts, lastChoices } = current.fight
  const isGm = audience.role === 'gm'
  const isPaused = pausedIn(current)
  const shown = (prompt: Prompt): OwnPrompt => ({
    id: prompt.id,
    fighter: prompt.fighter,
    fields: prompt.fields,
    needs: questions().get(identityOf(prompt.decision, prompt))?.needs,
    answer: prompt.seal?.by === signature(audience) ? prompt.seal.answer : undefined,
    sealed: prompt.seal && true,
    again: sameAgain(prompt.fields, lastChoices[prompt.fighter]),
    barred: isGm ? obstacleToGm(table, prompt) : isPaused(prompt.fighter) ? 'paused' : undefined,
  })
  const of = (isOwn: boolean) =>
    prompts.filter((prompt) => plays(table, audience, prompt.fighter) === isOwn && isAnswerable(prompt)).map(shown)
  return { prompts: of(true), playersPrompts: isGm ? of(false) : undefined }
}

function phoneOf(table: TableState, id: SeatId, awake: boolean): Phone {
  return { id, awake, proposal: proposalOf(table, id), declined: table.declined?.[id], entrant: entrantOf(table, id) }
}

function ownPhone(table: TableState, id: SeatId): Phone {
  const phone = phoneOf(table, id, true)
  return { ...phone, predicted: table.night && matchOn(table.night)?.predictions[phone.entrant ?? ''] }
}

function gmViewOf(table: TableState, presence: Presence, earlier: Earlier | undefined): GmView {
  const { watchPass, locked, removed, tempo, library, encounters, gear, presets, rolls, seats, proposals, current } =
    table
  const phones: Record<SeatId, Phone> = {}
  const entered = Object.values(table.night?.phones ?? {})
  for (const id of [...Object.values(seats), ...entered, ...Object.keys(proposals), ...presence.awakePhones()]) {
    phones[id] ??= phoneOf(table, id, presence.isAwake(id))
  }
  return {
    watchPass,
    spectators: presence.spectators,
    locked,
    tempo,
    phones,
    removed,
    library,
    encounters,
    gear,
    presets,
    secretRolls: rolls.secret,
    steps: current ? stepsOf(current, earlier) : {},
    undone: current?.fight.undone.map(({ number, fighters }) => ({ number, fighters })) ?? [],
  }
}

/** A step never changes, and a round adds only one to the twenty. */
function stepsOf({ fight }: CurrentFight, earlier: Earlier | undefined): GmView['steps'] {
  const was = earlier?.table.current?.fight
  const known = (was?.number === fight.number && earlier?.view.gm?.steps) || {}
  if (was?.steps === fight.steps && was.number === fight.number) return known
  const steps: Record<number, StepOutline> = {}
  for (const { number, fighters } of fight.steps) steps[number] = known[number] ?? { number, fighters }
  return steps
}
