import * as z from 'zod/mini'
import {
  diceSchema,
  fighterIdSchema as id,
  nameSchema as name,
  statusSchema,
  typed,
  wholeNumber,
} from '../engine/schemas'
import { FATES, SIDES } from '../engine/side'
import type { Schema } from '../engine/validate'
import type { Battle } from './battle'
import { PARTS } from './body'
import { ACTIONS, CARDS, REACTIONS } from './choices'
import type { GardEvent } from './events'
import { POST_DISTANCES } from './fighter'
import { RUNGS, STANCES } from './ladder'
import { DURATIONS, MODIFIER_NAMES, SCOPES } from './modifiers'
import { GRADES } from './rolls'
import { settingsSchema, someSettingsSchema, trackSchema } from './ruling'
import { GROUNDS } from './settings'
import { sheetSchema as sheet } from './sheet'
import { SHOWN_PATTERN } from './shown'
import { SKILLS } from './skills'
import { battleFaults } from './stored-faults'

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
const hit = object({ ...shot, perfect: z.boolean(), order: z.enum(['first', 'second']), precision: maybe(count) })
const modifier = object({
  name: z.enum(MODIFIER_NAMES),
  label: maybe(name),
  value: int,
  on: z.enum(SCOPES),
  lasts: z.enum(DURATIONS),
})
const post = object({ subFight: maybe(subFight), distance: maybe(z.enum(POST_DISTANCES)) })
const initiative = { lead: id, action: z.enum(ACTIONS), precision: maybe(count) }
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

/** A battle as an archive holds it. */
export const battleSchema: Schema<Battle> = object({
  settings: settingsSchema,
  match: maybe(
    object({
      bout: count,
      finished: list(object(bout)),
      pairs: maybe(list(object({ between: pair, distance: rung }))),
    }),
  ),
  fighters: z.record(
    id,
    object({
      id,
      sheet,
      guard: count,
      bodyPoints: int,
      fate: maybe(z.enum(FATES)),
      clock: count,
      lastFought: maybe(count),
      joining: maybe(object({ opponent: id, distance: maybe(rung) })),
      post: maybe(post),
      dropped: maybe(list(name)),
      partDamage: maybe(z.partialRecord(part, count)),
      modifiers: maybe(list(modifier)),
      ground,
      stepsSpent: maybe(count),
      conceded: flag,
      shown: maybe(z.string().check(z.regex(SHOWN_PATTERN))),
    }),
  ),
  subFights: z.record(
    subFight,
    object({
      id: subFight,
      round: count,
      stage: z.enum(['cards', 'blows', 'damage']),
      pairs: list(
        object({
          between: pair,
          distance: rung,
          weapons: two(name),
          heldLead: maybe(id),
          lastLead: maybe(id),
          arrived: flag,
          phase,
        }),
      ),
      shots: list(object(shot)),
      hits: list(hit),
      wounds: list(object({ hit, points: count, face: maybe(wholeNumber(1, 20)) })),
    }),
  ),
}).check(
  z.superRefine((battle, context) => {
    for (const message of battleFaults(battle)) context.addIssue({ code: 'custom', message })
  }),
)

const roll = object({
  fighter: id,
  skill: z.enum([...SKILLS, 'spell']),
  modifiers: maybe(z.partialRecord(z.enum(MODIFIER_NAMES), int)),
  value: int,
  faces: list(int),
  grade: z.enum(GRADES),
})
const blows = { rolls: list(roll), hits: list(hit), matched: flag }
const moved = { type: z.literal('moved'), pair, from: rung, to: rung }
const led = { type: z.literal('led'), pair }

/** An event as an archive's log holds it. */
export const eventSchema: Schema<GardEvent> = z.discriminatedUnion('type', [
  typed('revealed', { pair, round: count, cards: maybe(two(card)), weapons: two(name) }),
  typed('read', { pair, by: id, on: id, card, guard: count, again: flag }),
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
    object({ ...led, how: z.literal('rolled'), lead: maybe(id), rolls: two(roll) }),
    object({ ...led, how: z.literal('given'), lead: maybe(id) }),
  ]),
  typed('acted', { pair, fighter: id, action: z.enum(ACTIONS), precision: maybe(count) }),
  typed('reacted', { pair, fighter: id, reaction: z.enum(REACTIONS), forced: flag }),
  typed('exchanged', { pair, ...blows, kind: z.enum(['attack', 'counter', 'riposte', 'lull']), resting: list(id) }),
  typed('aimed', { fighter: id, subFight, round: count, shot: maybe(object(shot)) }),
  typed('loosed', { shot: object(shot), ...blows }),
  typed('struck', {
    hit,
    dice: diceSchema,
    damage: object({ total: int, faces: list(int) }),
    armour: count,
    bodyArmour: maybe(count),
    guard: count,
    bodyPoints: count,
    injured: z.boolean(),
    unplaced: flag,
  }),
  typed('located', { hit, face: count, part, disabled: z.boolean() }),
  typed('locationRolled', { hit, face: count }),
  typed('refilled', { fighter: id, guard: count, idle: flag }),
  typed('rested', { fighter: id, guard: count }),
  typed('forestalled', { hit, yielded: flag }),
  typed('bloodied', { fighter: id }),
  typed('fell', { fighter: id }),
  typed('footworkDone', { subFight }),
  typed('roundEnded', { subFight }),
  typed('paired', { pair, subFight, round: count, distance: rung, weapons: two(name) }),
  typed('unpaired', { pair, spent: flag }),
  typed('joining', { fighter: id, opponent: maybe(id), distance: maybe(rung) }),
  typed('posted', { fighter: id, post, near: list(id) }),
  typed('resumed', { subFight, round: count }),
  typed('entered', { fighter: id, sheet, clock: count }),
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
  typed('boutEnded', { bout: count, ...bout, winners: list(id), score: object({ heroes: count, enemies: count }) }),
  typed('boutBegan', { bout: count, fighters: list(id) }),
])
