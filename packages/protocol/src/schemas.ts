import { typed as command, fighterIdSchema, nameSchema, SYSTEM_IDS, wholeNumber } from '@holmgang/rules'
import { BACKDROPS, LANGUAGES } from '@holmgang/rules/engine'
import * as z from 'zod/mini'
import { LIMITS } from './limits'
import { NIGHT_FORMATS } from './night/night'
import { castShape, fighters, gmNoteSchema, short, text } from './shapes'
import { DUPLICATES } from './view'

const fighter = fighterIdSchema
const fight = z.int()
const expression = z.string().check(z.maxLength(200))
const system = z.enum(SYSTEM_IDS)

/** Browsers make their own keys, so that a lost answer can never lock anyone out. */
const key = z.string().check(z.regex(/^[\w-]{32,128}$/, 'expected 32 to 128 letters, digits, - or _'))

/** The value of a field. Which are legal is for the rules to say, and they quote back what they refuse. */
const given = z
  .unknown()
  .check(
    z.refine(
      (value) => [value].flat().every((part) => typeof part === 'string' || typeof part === 'number'),
      'expected a text, a number or a list of them',
    ),
  )

export const credentialsSchema = z.discriminatedUnion('role', [
  z.object({ role: z.literal('gm'), table: short, key }),
  z.object({ role: z.literal('player'), code: short, key }),
  z.object({ role: z.literal('spectator'), table: short, pass: short }),
])

const counted = z.int().check(z.gte(0))

/** These stand beside the credentials. */
export const fightsWantedSchema = z.object({ before: z.optional(counted) })
export const replayWantedSchema = z.object({ fight: counted, step: z._default(counted, 0) })

/** For a card, in seconds. With 0 there is no timer. */
const timer = wholeNumber(0, 3600)

/** One of a system's duellists, and the name to fight under if not the duellist's own. */
const pick = z.strictObject({ duellist: short, name: z.optional(nameSchema) })
/** The computer's duellist, and one of the system's strengths. */
const opponent = z.strictObject({ duellist: z.optional(short), strength: z.optional(short) })

export const newTableSchema = z.strictObject({
  key,
  name: nameSchema,
  sample: z.optional(system),
  /** In `practice`, a `challenge` and a `gauntlet`, the key is that of the maker's seat. */
  kind: z.optional(z.enum(['duel', 'battle', 'practice', 'challenge', 'night', 'gauntlet'])),
  /** Of the sample's names. */
  language: z.optional(z.enum(LANGUAGES)),
  /** The rules of a table that has no sample. */
  system: z.optional(system),
  /** One of the system's presets. With it, practice is a match between duellists, as a challenge always is. */
  terms: z.optional(short),
  pick: z.optional(pick),
  opponent: z.optional(opponent),
  timer: z.optional(timer),
  /** In practice, a duel's state to play on from, and which of its two fighters the maker plays. */
  position: z.optional(z.strictObject({ state: z.unknown(), fighter })),
})

export const keySchema = key

export const lineupShape = { system, ...castShape, settings: z.optional(z.unknown()) }

export const requestSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('undo') }),
  z.strictObject({ type: z.literal('ruling'), ruling: z.unknown() }),
  z.strictObject({ type: z.literal('words'), text: text(LIMITS.requestLength).check(z.trim(), z.minLength(1)) }),
  z.strictObject({ type: z.literal('claim') }),
])

export const tempoShape = {
  /** Between beats, in ms. */
  pace: wholeNumber(100, 30_000),
  timer,
}

export const controlShape = {
  veiled: z.optional(z.boolean()),
  /** Players may pick this fighter although it is veiled. */
  offered: z.optional(z.boolean()),
  /** One of the system's styles, or `off`. */
  pilot: z.optional(short),
  /** `next` is real dice for one roll. */
  dice: z.optional(z.enum(['server', 'real', 'next'])),
}

/** The number of the latest passage on the sender's screen, for a command that means something else after the next. */
const seen = z.optional(counted)

export const entrantIdSchema = z.string().check(z.regex(/^e[1-9]\d{0,5}$/, 'expected an entrant’s id, such as e1'))
const entrant = entrantIdSchema

const commandSchema = z.discriminatedUnion('type', [
  command('takeSeat', { fighter }),
  command('freeSeat', { fighter }),
  command('answer', { prompt: short, answer: z.record(short, given) }),
  command('giveOrders', { fighter, orders: z.record(short, short) }),
  command('rollFor', { prompt: short }),
  command('pressOn', { fighter, on: z.boolean(), fight: z.optional(fight), seen }),
  command('control', { fighters, ...controlShape }),
  command('ask', { fight, fighter, request: requestSchema, seen }),
  /** The request is the one that was read, since its player may have made another since. */
  command('settleRequest', { fight, fighter, granted: z.boolean(), seen, request: z.optional(requestSchema) }),
  command('callRoll', { fight, fighter, expression, request: z.optional(requestSchema) }),
  /** The expression and the total are those that the sender saw, since the GM may have called for another roll. */
  command('rollCalled', { fight, fighter, expression, faces: z.optional(z.readonly(z.array(z.int()))) }),
  command('applyRoll', { fight, fighter, total: z.int(), target: fighter, as: z.enum(['damage', 'healing']) }),
  command('roll', { expression, secret: z.optional(z.boolean()) }),
  /** With a fighter, it is a change to that one's sheet. */
  command('proposeFighter', { system, sheet: z.unknown(), fighter: z.optional(fighter) }),
  /** The sheet is the one that the GM has read, or has changed. Without it, the phone's latest is taken. */
  command('admitFighter', { phone: short, admitted: z.boolean(), sheet: z.optional(z.unknown()) }),

  command('saveFighter', { fighter: z.optional(fighter), system, sheet: z.unknown() }),
  command('addFighters', {
    system,
    sheets: z.readonly(z.array(z.unknown()).check(z.maxLength(LIMITS.library))),
    /** What to do with a sheet whose name is in the library already. Left out, it is added as it is. */
    duplicates: z.optional(z.enum(DUPLICATES)),
  }),
  command('copyFighter', { fighter }),
  command('noteFighter', { fighter, note: gmNoteSchema }),
  command('removeFighter', { fighter }),
  command('saveEncounter', { name: nameSchema, ...lineupShape }),
  command('removeEncounter', { name: nameSchema, system: z.optional(system) }),
  command('saveGear', { system, item: z.unknown(), replaces: z.optional(nameSchema) }),
  command('removeGear', { system, kind: short, name: nameSchema }),
  command('savePreset', { system, name: nameSchema, settings: z.unknown() }),
  command('removePreset', { system, name: nameSchema }),
  command('importPack', { pack: z.unknown(), replace: z.optional(z.boolean()) }),
  command('passDays', { days: wholeNumber(1, LIMITS.days) }),

  command('pickSystem', { system }),
  command('startFight', lineupShape),
  command('reserve', { fight, fighter, reserved: z.boolean() }),
  command('bringIn', { fight, fighter }),
  command('rule', { fight, ruling: z.unknown(), seen }),
  command('undo', { fight, steps: z.readonly(z.array(z.int()).check(z.minLength(1), z.maxLength(5000))) }),
  command('redo', { fight, step: z.int() }),
  /** With a fighter, only that fighter's sub-fight. */
  command('pause', { fight, paused: z.boolean(), fighter: z.optional(fighter) }),
  command('spotlight', { fight, fighter: z.optional(fighter) }),
  command('setTempo', tempoShape),
  /** With `now`, a fight that is not over is given up for the new one. */
  command('rematch', { fight, pick: z.optional(pick), opponent: z.optional(opponent), now: z.optional(z.boolean()) }),
  command('closeFight', { fight }),
  /** With no target, the remedy is used on its owner. */
  command('heal', { fight, fighter, remedy: nameSchema, target: z.optional(fighter) }),
  /** With no giver, it comes from the table's armoury. */
  command('handOver', { fight, from: z.optional(fighter), to: fighter, kind: short, name: nameSchema }),
  command('endAftermath', { fight }),

  command('handSeat', { fighter, phone: short }),
  command('removePlayer', { phone: short }),
  command('readmitPlayer', { phone: short }),
  command('lockTable', { locked: z.boolean() }),
  command('showOdds', { shown: z.boolean() }),
  command('showInvitation', { shown: z.boolean() }),
  command('setBackdrop', { backdrop: z.enum(BACKDROPS) }),
  command('renameTable', { name: nameSchema }),
  command('renewGmKey', { key }),
  command('renewWatchLink', {}),
  command('renewCode', {}),
  command('accept', { pick: z.optional(pick) }),
  command('yield', { fight, fighter }),
  /** The opponent is one of the gauntlet's. */
  command('takeOn', { opponent: short, pick: z.optional(pick) }),

  command('enter', { name: nameSchema, duellist: short }),
  command('predict', { fight, winner: entrant }),
  command('withdraw', { entrant }),
  command('startNight', {
    format: z.enum(NIGHT_FORMATS),
    lives: z.optional(wholeNumber(1, LIMITS.lives)),
    terms: z.optional(short),
    timer: z.optional(timer),
    /** The computer fills those that no phone has taken, at this strength. */
    places: z.optional(wholeNumber(LIMITS.entrants.fewest, LIMITS.entrants.most)),
    strength: z.optional(short),
  }),
  command('admitEntrant', { entrant }),
  command('correctResult', { fight, winner: entrant }),
  command('endNight', {}),
])

/** The id is the sender's own. Sent again under the same id, a command still takes effect once. */
export const envelopeSchema = z.strictObject({
  id: z.string().check(z.minLength(1), z.maxLength(64)),
  command: commandSchema,
})

export type Credentials = z.output<typeof credentialsSchema>
export type NewTable = z.output<typeof newTableSchema>
export type Command = z.output<typeof commandSchema>
export type Envelope = z.output<typeof envelopeSchema>
export type DuellistPick = z.output<typeof pick>
export type Opponent = z.output<typeof opponent>
export type PlayerRequest = z.output<typeof requestSchema>
