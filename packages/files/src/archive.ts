import { LIMITS, type Note } from '@holmgang/protocol'
import { controlShape, lineupShape, requestSchema, tempoShape } from '@holmgang/protocol/schemas'
import { gmNoteSchema } from '@holmgang/protocol/shapes'
import {
  type Gear,
  fighterIdSchema as id,
  MAIN_SYSTEM,
  type Named,
  nameSchema,
  type Outcome,
  ok,
  type Result,
  type RuleSystem,
  refuse,
  SYSTEM_IDS,
  systemNamed,
  validate,
  wholeNumber,
} from '@holmgang/rules'
import { BACKDROPS, SIDES } from '@holmgang/rules/engine'
import * as z from 'zod/mini'
import { faultOf, nightSchema } from './archived-night'
import { isRecord, parseJson } from './json'
import { readJsonFile } from './json-file'
import { ARCHIVE_FORMAT, refusalIfNewer, VERSIONS } from './kind'

/** The last moment that a date can stand for. */
const LATEST_TIME = 8.64e15

const list = <T extends z.ZodMiniType>(item: T) => z.readonly(z.array(item))
const ids = list(id)

const noteSchema: z.ZodMiniType<Note> = z.discriminatedUnion('type', [
  z.strictObject({ type: z.enum(['actedFor', 'dropped', 'timedOut', 'veiled', 'unveiled']), fighter: id }),
  z.strictObject({ type: z.literal('asked'), fighter: id, request: requestSchema }),
  z.strictObject({ type: z.enum(['paused', 'resumed']), fighters: ids }),
  z.strictObject({ type: z.enum(['undone', 'redone']), fighters: ids, steps: list(z.int()) }),
  z.strictObject({
    type: z.literal('rolled'),
    roll: z.strictObject({
      by: z.optional(nameSchema),
      expression: z.string(),
      label: z.optional(z.string()),
      faces: list(z.int()),
      total: z.int(),
    }),
  }),
])

/** What a replay is made from: the state that a fight opened with, and all that was told of it. */
const storyShape = {
  opening: z.optional(z.strictObject({ at: wholeNumber(0, LATEST_TIME), state: z.unknown() })),
  log: z.array(
    z.strictObject({
      notes: z.optional(list(noteSchema)),
      events: z.array(z.strictObject({ event: z.unknown(), typed: z.optional(ids) })),
    }),
  ),
}

const musterSchema = z.strictObject({
  count: wholeNumber(0, LIMITS.fight),
  names: z.array(nameSchema).check(z.maxLength(LIMITS.namesListed)),
})

/** A system's own parts are checked by that system's schemas, once it is known which they belong to. */
export const archiveSchema = z.strictObject({
  format: z.literal(ARCHIVE_FORMAT),
  version: z.literal([1, VERSIONS.archive]),
  name: nameSchema,
  system: z._default(z.enum(SYSTEM_IDS), MAIN_SYSTEM),
  tempo: z.strictObject(tempoShape),
  odds: z.optional(z.boolean()),
  backdrop: z.optional(z.enum(BACKDROPS)),
  fighters: z
    .array(
      z.strictObject({
        id,
        system: z.enum(SYSTEM_IDS),
        sheet: z.custom<Named>(isRecord, 'expected a sheet'),
        note: z.optional(gmNoteSchema),
        orders: z.optional(z.record(z.string(), z.string())),
        ...controlShape,
      }),
    )
    .check(z.maxLength(LIMITS.library)),
  encounters: z.array(z.strictObject({ name: nameSchema, ...lineupShape })).check(z.maxLength(LIMITS.encounters)),
  gear: z.optional(
    list(z.strictObject({ system: z.enum(SYSTEM_IDS), item: z.custom<Gear>(isRecord) })).check(
      z.maxLength(LIMITS.gear),
    ),
  ),
  presets: z.optional(
    list(z.strictObject({ system: z.enum(SYSTEM_IDS), name: nameSchema, settings: z.unknown() })).check(
      z.maxLength(LIMITS.presets),
    ),
  ),
  earlier: z.optional(
    z.array(
      z.strictObject({
        system: z.enum(SYSTEM_IDS),
        sides: z.strictObject({ heroes: musterSchema, enemies: musterSchema }),
        /** Those who fought on another side than their sheet's. */
        crossed: z.optional(ids),
        outcome: z.optional(z.pipe(z.strictObject({ winner: z.optional(z.enum(SIDES)) }), z.custom<Outcome>())),
        ...storyShape,
      }),
    ),
  ),
  fight: z.optional(
    z.strictObject({
      lineup: z.strictObject(lineupShape),
      cast: ids,
      reserve: ids,
      paused: z.boolean(),
      state: z.unknown(),
      ...storyShape,
    }),
  ),
  night: z.optional(nightSchema),
})

/** A table as its GM sees it: no keys, no seats, and no answer that has not been revealed. */
export type Archive = z.output<typeof archiveSchema>

class Fault extends Error {}

export function readArchive(bytes: Uint8Array): Result<Archive, 'invalid'> {
  const json = readJsonFile(bytes, 'archive', parseQuickly)
  if (!json.ok) return json
  const file = json.value
  if (!isRecord(file) || file.format !== ARCHIVE_FORMAT)
    return refuse('invalid', 'this is not the archive of a Holmgang table, which a GM saves with "Export the table"')
  const newer = refusalIfNewer(file, 'archive')
  if (newer) return newer
  try {
    refuseEndless(file)
    return ok(withSystemsChecked(checked(archiveSchema, file, '')))
  } catch (error) {
    if (error instanceof Fault) return refuse('invalid', error.message)
    throw error
  }
}

/** Each fight and passage takes far more room in a table than in a file, so these are counted before all else. */
function refuseEndless({ earlier, fight }: Record<string, unknown>): void {
  const fights = [...(Array.isArray(earlier) ? earlier : []), fight]
  if (fights.length > LIMITS.fights) throw new Fault(`an archive has at most ${LIMITS.fights} fights`)
  const passages = fights.reduce(
    (sum: number, one) => sum + (isRecord(one) && Array.isArray(one.log) ? one.log.length : 0),
    0,
  )
  if (passages > LIMITS.passages) throw new Fault(`an archive has at most ${LIMITS.passages} passages in its logs`)
}

/** An archive can be large, so the forgiving parser runs only when the strict one fails. */
function parseQuickly(text: string): Result<unknown, 'invalid'> {
  try {
    return ok(JSON.parse(text))
  } catch {
    return parseJson(text)
  }
}

function checked<T>(schema: z.ZodMiniType<T>, input: unknown, where: string): T {
  let result: Result<T, 'invalid'>
  try {
    result = validate(schema, input, where)
  } catch {
    // A check can trip over a part that an earlier one has found wanting, such as a name of many megabytes.
    throw new Fault(`${where || 'the archive'}: something in it is malformed or far too long`)
  }
  if (!result.ok) throw new Fault(result.refusal.message)
  return result.value
}

function withSystemsChecked(archive: Archive): Archive {
  const fighters = archive.fighters.map((fighter, at) => {
    const { pilot, orders } = fighter
    const hasStyle = ({ styles }: RuleSystem) => pilot === undefined || styles.includes(pilot)
    const hasOrders = (system: RuleSystem) =>
      Object.entries(orders ?? {}).every(([field, option]) =>
        new Map(Object.entries(system.orders)).get(field)?.includes(option),
      )
    if (!SYSTEM_IDS.map(systemNamed).some(hasStyle)) throw new Fault(`fighters[${at}].pilot: there is no such style`)
    if (!SYSTEM_IDS.map(systemNamed).some(hasOrders)) throw new Fault(`fighters[${at}].orders: there is no such order`)
    // The first release left these on a fighter who was saved under other rules, and exported them.
    const system = systemNamed(fighter.system)
    return {
      ...fighter,
      pilot: hasStyle(system) ? pilot : undefined,
      orders: hasOrders(system) ? orders : undefined,
      sheet: checked(system.schemas.sheet, fighter.sheet, `fighters[${at}].sheet`),
    }
  })
  if (new Set(fighters.map((fighter) => fighter.id)).size < fighters.length)
    throw new Fault('fighters: two have the same id')
  const encounters = archive.encounters.map((encounter, at) => ({
    ...encounter,
    settings: checked(
      systemNamed(encounter.system).schemas.settings,
      encounter.settings ?? {},
      `encounters[${at}].settings`,
    ),
  }))
  const gear = archive.gear?.map(({ system, item }, at) => ({
    system,
    item: checked(systemNamed(system).gear?.schema ?? z.never(), item, `gear[${at}].item`),
  }))
  const presets = archive.presets?.map((preset, at) => ({
    ...preset,
    settings: checked(systemNamed(preset.system).schemas.settings, preset.settings, `presets[${at}].settings`),
  }))
  const earlier = archive.earlier?.map((fight, at) => ({
    ...fight,
    ...checkedStory(systemNamed(fight.system), fight, `earlier[${at}]`),
  }))
  const onTable = archive.fight && (earlier?.length ?? 0) + 1
  const fault = archive.night && faultOf(archive.night, systemNamed(archive.system), onTable)
  if (fault) throw new Fault(fault)
  return {
    ...archive,
    fighters,
    encounters,
    gear,
    presets,
    earlier,
    fight: archive.fight && checkedFight(archive.fight, fighters),
  }
}

function checkedFight(fight: NonNullable<Archive['fight']>, fighters: Archive['fighters']): Archive['fight'] {
  const system = systemNamed(fight.lineup.system)
  const state = checked(system.schemas.state, fight.state, 'fight.state')
  const known = new Set(fighters.filter((fighter) => fighter.system === system.id).map((fighter) => fighter.id))
  const cast = [...new Set([...fight.cast, ...Object.keys(system.statuses(state))])]
  const stranger = [...cast, ...fight.lineup.fighters].find((fighter) => !known.has(fighter))
  if (stranger) throw new Fault(`fight: ${stranger} is not among the fighters`)
  if (cast.length > LIMITS.fight) throw new Fault(`fight: a fight has at most ${LIMITS.fight} fighters`)

  const lineup = { ...fight.lineup, settings: undefined }
  const reserve = fight.reserve.filter((fighter) => known.has(fighter))
  return { ...fight, lineup, cast, reserve, state, ...checkedStory(system, fight, 'fight') }
}

type Story = Pick<NonNullable<Archive['fight']>, 'opening' | 'log'>

function checkedStory(system: RuleSystem, story: Story, where: string): Story {
  const opening = story.opening && {
    ...story.opening,
    state: checked(system.schemas.state, story.opening.state, `${where}.opening.state`),
  }
  const log = story.log.map(({ notes, events }, at) => {
    if (!notes?.length && events.length === 0) throw new Fault(`${where}.log[${at}]: a passage tells of something`)
    for (const note of notes ?? []) {
      if (note.type === 'asked' && note.request.type === 'ruling')
        checked(system.schemas.ruling, note.request.ruling, `${where}.log[${at}].notes`)
    }
    return {
      notes,
      events: events.map((told) => ({
        ...told,
        event: checked(system.schemas.event, told.event, `${where}.log[${at}]`),
      })),
    }
  })
  return { opening, log }
}
