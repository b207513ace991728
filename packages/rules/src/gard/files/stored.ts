import * as z from 'zod/mini'
import {
  diceSchema,
  fighterIdSchema as id,
  nameSchema as name,
  statusSchema,
  typed,
  wholeNumber,
} from '../../engine/data/schemas'
import type { Schema } from '../../engine/data/validate'
import { FATES, SIDES } from '../../engine/side'
import { POST_DISTANCES } from '../battle/fighter'
import { SHOWN_PATTERN } from '../battle/shown'
import { ACTIONS, CARDS, REACTIONS } from '../round/choices'
import { RUNGS, STANCES } from '../round/ladder'
import { DURATIONS, MODIFIER_NAMES, SCOPES } from '../round/modifiers'
import { GRADES, type SeenRoll } from '../round/rolls'
import { settingsSchema, someSettingsSchema, trackSchema } from '../rulings/ruling'
import { GROUNDS } from '../settings'
import { PARTS } from '../sheet/body'
import { type Sheet, sheetSchema as sheet } from '../sheet/sheet'
import { SKILLS } from '../sheet/skills'
import { battleFaults } from './stored-faults'

/** The type of what a schema admits. Other modules import only types from here, which keeps zod off the phones. */
export type Stored<Of> = Unchanging<z.output<Of>>
type Unchanging<T> = T extends Sheet ? T : { readonly [Key in keyof T]: Unchanging<T[Key]> }

const maybe = z.optional
const object = z.strictObject
const list = <T extends z.ZodMiniType>(item: T) => z.array(item)
const two = <T extends z.ZodMiniType>(item: T) => z.tuple([item, item])
const int = z.int()
const count = wholeNumber(0, 1_000_000_000)
const flag = maybe(z.literal(true))
const rung = z.enum(RUNGS)
const card = z.enum(CARDS)
const part = z.enum(PARTS)
const pair = two(id)
const ground = maybe(z.literal(GROUNDS))
const bout = { rounds: count, winner: z.exactOptional(z.enum(SIDES)) }
const subFight = z.string().check(z.regex(/^f\d+-f\d+-\d+\+*$/))

const shot = { by: id, on: id, weapon: name }
/** G36: the Guard spent on a precise attack. */
const precision = maybe(count)
/** G44: with `ability`, the weapon is the name of one. */
const hit = object({ ...shot, perfect: z.boolean(), order: z.enum(['first', 'second']), precision, ability: flag })
/** G43: with `works`, it has been found to heal, and waits for its dice. */
const use = object({ by: id, ability: name, on: list(id), works: flag })
const modifier = object({
  name: z.enum(MODIFIER_NAMES),
  /** The GM's own words for it. */
  label: maybe(name),
  value: int,
  on: z.enum(SCOPES),
  lasts: z.enum(DURATIONS),
  /** G44: for one that lasts a round, how many rounds are left if that is more than this one. */
  rounds: maybe(count),
})
const post = object({ subFight: maybe(subFight), distance: maybe(z.enum(POST_DISTANCES)) })
const initiative = { lead: id, action: z.enum(ACTIONS), precision }
const at = <const At extends string, Shape extends z.core.$ZodLooseShape>(phase: At, shape: Shape) =>
  object({ at: z.literal(phase), ...shape })

const phase = z.discriminatedUnion('at', [
  at('cards', {}),
  at('movement', { cards: two(card) }),
  at('lead', {}),
  at('action', { lead: id }),
  at('reaction', initiative),
  at('blows', { ...initiative, reaction: z.enum(REACTIONS) }),
  at('done', { resting: list(id) }),
])

export const fighterSchema = object({
  id,
  sheet,
  guard: count,
  bodyPoints: int,
  /** G5: being out also follows from the numbers, but only the GM says that someone is dead, or gone. */
  fate: maybe(z.enum(FATES)),
  /** G29, G31: the last round that the fighter has used, to fight or to shoot. */
  clock: count,
  /** G24: the next round after this one refills the Guard, if it is spent with no opponent. */
  lastFought: maybe(count),
  /** G27: whom the fighter will take on, as soon as time allows. */
  joining: maybe(object({ opponent: id, distance: maybe(rung) })),
  /** G30: where a third man stands, if not at Free from the first sub-fight. */
  post: maybe(post),
  dropped: maybe(list(name)),
  partDamage: maybe(z.partialRecord(part, count)),
  modifiers: maybe(list(modifier)),
  /** G39: the ground that the GM has given this fighter, in place of the setting's. */
  ground,
  /** G39: the steps that have been spent, and not won back. */
  stepsSpent: maybe(count),
  /** G41: the fighter has given up the whole match, and not only a bout. */
  conceded: flag,
  /** The latest cards that the fighter has turned over, for the autopilot. `shownBy` reads them. */
  shown: maybe(z.string().check(z.regex(SHOWN_PATTERN))),
  /** G45: the abilities that the fighter has used in this fight, once for each time. */
  used: maybe(list(name)),
  /** G43: the fighter has given up this round's attack for an ability. */
  busy: flag,
  /** G49: the fighter has stood while the others broke. */
  steadfast: flag,
})

const pairSchema = object({
  between: pair,
  distance: rung,
  /** G10: the weapons last named. They serve for the round, and are the default for the next. */
  weapons: two(name),
  /** G16 */
  heldLead: maybe(id),
  /** Who led when a lead was last settled, by whatever means. */
  lastLead: maybe(id),
  /** G24: the pair has come out to Free in this round. */
  arrived: flag,
  phase,
})

export const subFightSchema = object({
  id: subFight,
  round: count,
  /** How far the round has come: before the reveal, in the pairs and shots, or past the first damage. */
  stage: z.enum(['cards', 'blows', 'damage']),
  /** A pair stays listed when one of it falls, so that the fallen can be seen, and raised again. */
  pairs: list(pairSchema),
  shots: list(object(shot)),
  uses: maybe(list(use)),
  hits: list(hit),
  /** `face` is the location roll, while a precise attacker chooses where to shift it. */
  wounds: list(object({ hit, points: count, face: maybe(wholeNumber(1, 20)) })),
})

export const matchSchema = object({
  /** The number of the bout that is being fought, or that has just ended. */
  bout: count,
  finished: list(object(bout)),
  /** How the first bout began. Left out if the fight became a match later. */
  pairs: maybe(list(object({ between: pair, distance: rung }))),
})

export const battleSchema = object({
  settings: settingsSchema,
  match: maybe(matchSchema),
  fighters: z.record(id, fighterSchema),
  subFights: z.record(subFight, subFightSchema),
}).check(
  z.superRefine((battle, context) => {
    for (const message of battleFaults(battle)) context.addIssue({ code: 'custom', message })
  }),
)

export const rollSchema = object({
  fighter: id,
  skill: z.enum([...SKILLS, 'spell', 'ability']),
  modifiers: maybe(z.partialRecord(z.enum(MODIFIER_NAMES), int)),
  /** The skill with its modifiers. */
  value: int,
  /** The d20, and after a 1 that had to be confirmed, a second. */
  faces: list(int),
  grade: z.enum(GRADES),
})
/** A stored roll has its value. The events' types also serve for what viewers are sent, where it may be veiled. */
const roll: Schema<SeenRoll> = rollSchema
const blows = {
  /** The one who struck comes first. An attack that meets no defence has one roll, and a lull has none. */
  rolls: list(roll),
  hits: list(hit),
  /** Attack and defence were exactly as good. */
  matched: flag,
}
const moved = { type: z.literal('moved'), pair, from: rung, to: rung }
const led = { type: z.literal('led'), pair }

/** What the rules make happen in a round. */
export const ROUND_EVENTS = [
  // G33: against a huge beast there are no cards.
  typed('revealed', { pair, round: count, cards: maybe(two(card)), weapons: two(name) }),
  // G40: the reader's card, and the Guard that came off. `again`: a first man has been read already in this round.
  typed('read', { pair, by: id, on: id, card, guard: count, again: flag }),
  // G39: the steps that are left behind the fighter.
  typed('stepped', { fighter: id, from: count, to: count }),
  z.discriminatedUnion('how', [
    object({ ...moved, how: z.literal('agreed'), card }),
    object({ ...moved, how: z.literal('summed'), cards: two(card) }),
    object({ ...moved, how: z.literal('rolled'), card, rolls: two(roll), winner: maybe(id) }),
  ]),
  z.discriminatedUnion('how', [
    object({ ...led, how: z.literal('nobody') }),
    object({ ...led, how: z.literal('reach'), lead: id, stances: two(z.enum(STANCES)), weapons: two(name) }),
    object({ ...led, how: z.literal('held'), lead: id }),
    object({ ...led, how: z.literal('surprise'), lead: maybe(id) }),
    object({ ...led, how: z.literal('rolled'), lead: maybe(id), rolls: two(roll) }),
    object({ ...led, how: z.literal('given'), lead: maybe(id) }),
  ]),
  // `unable`: G43 or G48 left no choice.
  typed('acted', { pair, fighter: id, action: z.enum(ACTIONS), precision, unable: flag }),
  // `forced`: too far to counter or `unable` to, so never asked.
  typed('reacted', { pair, fighter: id, reaction: z.enum(REACTIONS), forced: flag, unable: flag }),
  // `riposte` is a counter against an attacker who passed.
  typed('exchanged', { pair, ...blows, kind: z.enum(['attack', 'counter', 'riposte', 'lull']), resting: list(id) }),
  // With no shot, he holds his fire.
  typed('aimed', { fighter: id, subFight, round: count, shot: maybe(object(shot)) }),
  typed('loosed', { shot: object(shot), ...blows }),
  typed('struck', {
    hit,
    dice: diceSchema,
    damage: object({ total: int, faces: list(int) }),
    armour: count,
    /** G22: what the overflow from Guard met besides. */
    bodyArmour: maybe(count),
    /** What came off each. */
    guard: count,
    bodyPoints: count,
    /** G16: it counted as an injury, which ends any lead that the fighter holds. */
    injured: z.boolean(),
    /** G35: its place on the body is to be rolled. */
    unplaced: flag,
  }),
  // `disabled`: it took the part to 0.
  typed('located', { hit, face: count, part, disabled: z.boolean() }),
  typed('locationRolled', { hit, face: count }),
  // G24: by coming out to Free, or by a round with no opponent.
  typed('refilled', { fighter: id, guard: count, idle: flag }),
  typed('rested', { fighter: id, guard: count }),
  // G19: its owner fell, or yielded, before it could land.
  typed('forestalled', { hit, yielded: flag }),
  // G37: and so yields.
  typed('bloodied', { fighter: id }),
  typed('fell', { fighter: id }),
  // G46: over the edge, and so out.
  typed('plunged', { fighter: id }),
  // G49: fled, yielded, or standing for the rest of the fight.
  typed('shaken', { fighter: id, status: statusSchema }),
  typed('footworkDone', { subFight }),
  typed('roundEnded', { subFight }),
] as const

/** G42–G45 */
export const ABILITY_EVENTS = [
  // `aside`: by a third man.
  typed('invoked', { use, subFight, round: count, aside: flag }),
  typed('lapsed', { use }),
  typed('used', { use, rolls: list(roll), hits: list(hit) }),
  typed('healed', {
    use,
    track: z.enum(['guard', 'bodyPoints']),
    dice: diceSchema,
    roll: object({ total: int, faces: list(int) }),
    gains: list(object({ fighter: id, points: count })),
  }),
  typed('affected', { use, modifier }),
] as const

/** Who fights whom. */
export const GROUP_EVENTS = [
  typed('paired', { pair, subFight, round: count, distance: rung, weapons: two(name) }),
  // A `spent` pair had stopped fighting already.
  typed('unpaired', { pair, spent: flag }),
  // With no opponent, a planned join is called off.
  typed('joining', { fighter: id, opponent: maybe(id), distance: maybe(rung) }),
  typed('posted', { fighter: id, post, near: list(id) }),
  // A fighter's return woke a sub-fight that time had left behind.
  typed('resumed', { subFight, round: count }),
  typed('entered', { fighter: id, sheet, clock: count }),
] as const

/** What the GM lays down. */
export const RULING_EVENTS = [
  typed('adjusted', { fighter: id, track: trackSchema, from: int, to: int }),
  typed('revised', { fighter: id, sheet }),
  typed('placed', { pair, from: rung, to: rung }),
  typed('declared', { fighter: id, status: statusSchema }),
  typed('disarmed', { fighter: id, weapon: name, dropped: z.boolean() }),
  typed('modified', { fighter: id, modifier }),
  typed('unmodified', { fighter: id, index: count }),
  typed('rallied', { fighter: id, ally: id, points: count }),
  typed('settled', { settings: someSettingsSchema }),
  typed('conceded', { fighter: id }),
  typed('grounded', { fighter: id, ground }),
] as const

/** G41 */
export const MATCH_EVENTS = [
  // The winners are those of the side that won. The score is in bouts, this one included.
  typed('boutEnded', { bout: count, ...bout, winners: list(id), score: object({ heroes: count, enemies: count }) }),
  typed('boutBegan', { bout: count, fighters: list(id) }),
] as const

export const eventSchema = z.discriminatedUnion('type', [
  ...ROUND_EVENTS,
  ...ABILITY_EVENTS,
  ...GROUP_EVENTS,
  ...RULING_EVENTS,
  ...MATCH_EVENTS,
])
