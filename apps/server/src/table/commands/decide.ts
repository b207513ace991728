import { type Command, LIMITS, policyOf } from '@holmgang/protocol'
import { ok, refuse } from '@holmgang/rules'
import { type Audience, belongs, whyShutOut } from '../audience'
import { sizeOf } from '../journal'
import { hashKey, newCode, newWatchPass } from '../keys'
import type { Setting, TableEvent, TableState } from '../state'
import { type Afterwards, endAftermath, handOver, heal } from './aftermath'
import { answer, rollFor } from './answers'
import { removeGear, removePreset, saveGear, savePreset } from './armoury'
import { applyRoll, callRoll, rollCalled } from './called-rolls'
import { type CommandOf, type Context, type Decided, type InFight, NO_GM, STALE } from './context'
import { closeFight, pickSystem, removeEncounter, saveEncounter, startFight } from './fights'
import { takeOn } from './gauntlet'
import { control, giveOrders, pressOn } from './handling'
import { addFighters, copyFighter, noteFighter, passDays, removeFighter, saveFighter } from './library'
import { accept } from './match'
import { admitEntrant, enter, predict, withdraw } from './night/entrants'
import { type AtNight, correctResult, endNight, startNight } from './night/matches'
import { importPack } from './pack'
import { rematch } from './rematch'
import { ask, settleRequest, yieldFight } from './requests'
import { roll } from './roller'
import { bringIn, reserve, rule } from './rulings'
import { admitFighter, freeSeat, handSeat, proposeFighter, readmitPlayer, removePlayer, takeSeat } from './seats'
import { pause, setTempo, spotlight } from './tempo'
import { redo, undo } from './undo'

/** The GM's key makes a host of its holder, at a table that has no GM. */
type Role = Audience['role'] | 'host'

type Handler<Of extends Command> = readonly [roles: readonly Role[], decide: (context: Context, command: Of) => Decided]

const GM = ['gm'] as const
const PLAYER = ['player'] as const
const EITHER = ['player', 'gm'] as const
const HOST = ['host'] as const
const GM_OR_HOST = ['gm', 'host'] as const

const set = (to: Partial<Setting>): Decided => ok([{ type: 'set', to }])

/** For a command that leaves something to the GM. */
function withGm<Of extends Command>(handle: Handler<Of>[1]): Handler<Of>[1] {
  return (context, command) => (policyOf(context.table).hasGm ? handle(context, command) : NO_GM)
}

/** For a command that counts only in the fight that its sender was looking at. */
function inFight<Of extends Command & { fight: number }>(handle: (context: InFight, command: Of) => Decided) {
  return (context: Context, command: Of) => {
    const { current } = context.table
    return current?.fight.number === command.fight ? handle({ ...context, current }, command) : STALE
  }
}

function afterFight<Of extends Command & { fight: number }>(handle: (context: Afterwards, command: Of) => Decided) {
  return (context: Context, command: Of) => {
    const { aftermath } = context.table
    return aftermath?.fight === command.fight ? handle({ ...context, aftermath }, command) : STALE
  }
}

function atNight<Of extends Command>(handle: (context: AtNight<Context>, command: Of) => Decided) {
  return (context: Context, command: Of) => {
    const { night } = context.table
    return night ? handle({ ...context, night }, command) : refuse('not-allowed', 'this table is no club night')
  }
}

/** Every command, and who may give it. Where either may, the handler narrows what a player can do. */
const HANDLERS: { readonly [Type in Command['type']]: Handler<CommandOf<Type>> } = {
  takeSeat: [PLAYER, takeSeat],
  proposeFighter: [PLAYER, withGm(proposeFighter)],
  ask: [PLAYER, inFight(ask)],
  accept: [PLAYER, accept],
  yield: [PLAYER, inFight(yieldFight)],
  takeOn: [PLAYER, takeOn],

  freeSeat: [EITHER, withGm(freeSeat)],
  answer: [EITHER, answer],
  rollFor: [EITHER, rollFor],
  giveOrders: [EITHER, giveOrders],
  pressOn: [EITHER, pressOn],
  control: [EITHER, control],
  settleRequest: [EITHER, inFight(settleRequest)],
  rollCalled: [EITHER, withGm(inFight(rollCalled))],
  heal: [EITHER, withGm(afterFight(heal))],
  handOver: [EITHER, withGm(afterFight(handOver))],
  roll: [EITHER, roll],
  rule: [EITHER, inFight(rule)],
  pause: [[...EITHER, ...HOST], inFight(pause)],
  rematch: [EITHER, inFight(rematch)],

  saveFighter: [GM, saveFighter],
  addFighters: [GM, addFighters],
  copyFighter: [GM, copyFighter],
  noteFighter: [GM, noteFighter],
  removeFighter: [GM, removeFighter],
  admitFighter: [GM, admitFighter],
  saveEncounter: [GM, saveEncounter],
  removeEncounter: [GM, removeEncounter],
  saveGear: [GM, saveGear],
  removeGear: [GM, removeGear],
  savePreset: [GM, savePreset],
  removePreset: [GM, removePreset],
  importPack: [GM, importPack],
  passDays: [GM, passDays],
  pickSystem: [GM, pickSystem],
  startFight: [GM, startFight],
  reserve: [GM, inFight(reserve)],
  bringIn: [GM, inFight(bringIn)],
  undo: [GM, inFight(undo)],
  redo: [GM, inFight(redo)],
  spotlight: [GM, inFight(spotlight)],
  setTempo: [GM_OR_HOST, setTempo],
  closeFight: [GM, inFight(closeFight)],
  endAftermath: [GM, endAftermath],
  callRoll: [GM, inFight(callRoll)],
  applyRoll: [GM, inFight(applyRoll)],
  handSeat: [GM, handSeat],
  removePlayer: [GM_OR_HOST, removePlayer],
  readmitPlayer: [GM_OR_HOST, readmitPlayer],
  lockTable: [GM_OR_HOST, (_, { locked }) => set({ locked })],
  showOdds: [GM_OR_HOST, (_, { shown }) => set({ odds: shown })],
  showInvitation: [GM_OR_HOST, (_, { shown }) => set({ inviting: shown })],
  setBackdrop: [GM_OR_HOST, (_, { backdrop }) => set({ backdrop })],
  renameTable: [GM_OR_HOST, (_, { name }) => set({ name })],
  renewGmKey: [GM_OR_HOST, (_, { key }) => set({ gmKeyHash: hashKey(key) })],
  renewWatchLink: [GM_OR_HOST, () => set({ watchPass: newWatchPass() })],
  renewCode: [GM_OR_HOST, () => set({ code: newCode() })],

  enter: [PLAYER, atNight(enter)],
  predict: [PLAYER, atNight(predict)],
  withdraw: [[...PLAYER, ...HOST], atNight(withdraw)],
  startNight: [HOST, atNight(startNight)],
  admitEntrant: [HOST, atNight(admitEntrant)],
  correctResult: [HOST, atNight(correctResult)],
  endNight: [HOST, atNight(endNight)],
}

/** What a command would make happen, or why it may not. It changes nothing. */
export function decide(context: Context, command: Command): Decided {
  const { table, audience } = context
  const refusal = whyShutOut(table, audience)
  if (refusal) return { ok: false, refusal }
  const [roles, handle] = HANDLERS[command.type] as Handler<Command>
  const role = audience.role === 'gm' && !policyOf(table).hasGm ? 'host' : audience.role
  if (!roles.includes(role)) return refuse('not-allowed', `${command.type} is not for a ${role}`)
  const decided = handle(context, command)
  if (!decided.ok) return decided
  if (audience.role === 'player' && !belongs(table, audience)) return chargedToGuests(table, command, decided.value)
  const isFreshStart = table.guestBytes && (SHUTTING_OUT.includes(command.type) || command.type === 'startFight')
  return isFreshStart ? ok([...decided.value, { type: 'set', to: { guestBytes: 0 } }]) : decided
}

/** P20: these work at a table that is full, too. */
export const SHUTTING_OUT: readonly Command['type'][] = [
  'removePlayer',
  'lockTable',
  'renewCode',
  'renewGmKey',
  'renewWatchLink',
]

/**
 * P23: anyone who has the code can take a new key at will, so all who have no seat share one small allowance.
 * Half of it is kept for taking seats, so that a flood of proposals keeps no player out.
 */
function chargedToGuests({ guestBytes = 0 }: TableState, { type }: Command, events: readonly TableEvent[]): Decided {
  const spent = guestBytes + sizeOf({ events: JSON.stringify(events) })
  if (spent > LIMITS.guestBytes / (['takeSeat', 'accept', 'enter'].includes(type) ? 1 : 2)) {
    return refuse(
      'guests-full',
      `phones with no seat may add ${LIMITS.guestBytes / 1000} kB to a table; the GM can renew the code`,
    )
  }
  return ok([...events, { type: 'set', to: { guestBytes: spent } }])
}
