import { LIMITS } from '@holmgang/protocol'
import { gmNoteSchema, lineupShape } from '@holmgang/protocol/schemas'
import {
  fighterIdSchema,
  type Gear,
  type Named,
  nameSchema,
  ok,
  type Result,
  refuse,
  SYSTEM_IDS,
  systemNamed,
  validate,
} from '@holmgang/rules'
import * as z from 'zod/mini'
import { isRecord, parseJson } from '../json'
import { readJsonFile } from '../json-file'
import { PACK_FORMAT, PACK_VERSION } from '../kind'

/** What a command over HTTP may hold. */
export const PACK_BYTES = LIMITS.rosterBytes * 4

const listOf = <Item extends z.ZodMiniType>(item: Item, most: number) =>
  z._default(z.array(item).check(z.maxLength(most)), [])

const { system: _, ...lineup } = lineupShape

/** The parts that are a system's own are checked by the schemas that are given. */
function schemaWith(own: { gear: z.ZodMiniType<Gear>; sheet: z.ZodMiniType<Named>; settings: z.ZodMiniType }) {
  const settings = z.optional(own.settings)
  return z.strictObject({
    format: z.literal(PACK_FORMAT),
    version: z.literal(PACK_VERSION),
    system: z.enum(SYSTEM_IDS),
    gear: listOf(own.gear, LIMITS.gear),
    fighters: listOf(
      z.strictObject({ id: fighterIdSchema, sheet: own.sheet, note: z.optional(gmNoteSchema) }),
      LIMITS.library,
    ),
    encounters: listOf(z.strictObject({ name: nameSchema, ...lineup, settings }), LIMITS.encounters),
    presets: listOf(z.strictObject({ name: nameSchema, settings: own.settings }), LIMITS.presets),
  })
}

const packSchema = schemaWith({ gear: z.custom(), sheet: z.custom(), settings: z.unknown() })

/** Things that a GM has made under one rule system, for another table. Its fighters' ids hold only within it. */
export type Pack = z.output<typeof packSchema>

export function readPack(bytes: Uint8Array): Result<Pack, 'invalid'> {
  if (bytes.length > PACK_BYTES) return refuse('invalid', `the limit for a pack is ${PACK_BYTES / 1e6} MB`)
  const json = readJsonFile(bytes, 'pack', parseJson)
  return json.ok ? checkedPack(json.value) : json
}

/** The whole of it is checked, so that none of a bad pack is imported. */
export function checkedPack(json: unknown): Result<Pack, 'invalid'> {
  if (!isRecord(json) || json.format !== PACK_FORMAT)
    return refuse('invalid', 'this is not a Holmgang pack, which a GM saves with "Export a pack"')
  if (typeof json.version === 'number' && json.version > PACK_VERSION)
    return refuse('invalid', `the pack has version ${json.version}, and this Holmgang reads up to ${PACK_VERSION}`)
  const outline = validate(packSchema, json)
  if (!outline.ok) return outline
  const { id, gear, schemas } = systemNamed(outline.value.system)
  const pack = validate(schemaWith({ ...schemas, gear: gear?.schema ?? z.never(`${id} has no gear of its own`) }), json)
  const fault = pack.ok && faultIn(pack.value)
  return fault ? refuse('invalid', fault) : pack.ok ? ok(pack.value) : pack
}

function faultIn({ gear, fighters, encounters, presets }: Pack): string | undefined {
  const ids = fighters.map(({ id }) => id)
  const keys = {
    'gear[].name': gear.map(({ kind, name }) => `${kind} ${name}`),
    'fighters[].id': ids,
    'encounters[].name': encounters.map(({ name }) => name),
    'presets[].name': presets.map(({ name }) => name),
  }
  for (const [field, all] of Object.entries(keys)) {
    const twin = all.findIndex((key, at) => all.indexOf(key) < at)
    if (twin >= 0) return `${field.replace('[]', `[${twin}]`)}: an earlier one has the same`
  }
  const known = new Set(ids)
  for (const [at, { fighters: sent, reserve = [], pairs = [], sides = {}, extras = {} }] of encounters.entries()) {
    const paired = pairs.flatMap(({ between }) => between)
    const named = { fighters: sent, reserve, pairs: paired, sides: Object.keys(sides), extras: Object.keys(extras) }
    for (const [field, all] of Object.entries(named)) {
      const stranger = all.find((id) => !known.has(id))
      if (stranger) return `encounters[${at}].${field}: ${stranger} is not among the pack's fighters`
    }
    const twice = [...sent, ...reserve].find((id, place, all) => all.indexOf(id) < place)
    if (twice) return `encounters[${at}].fighters: ${twice} is sent in twice; give a number in "extras"`
  }
  return undefined
}
