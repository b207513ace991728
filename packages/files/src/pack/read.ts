import { LIMITS } from '@holmgang/protocol'
import { castShape, gmNoteSchema } from '@holmgang/protocol/shapes'
import type { Gear, Named, RuleSystem } from '@holmgang/rules'
import { fighterIdSchema, nameSchema, type Result, refuse, validate } from '@holmgang/rules/engine'
import * as z from 'zod/mini'
import { isRecord, parseJson } from '../json'
import { readJsonFile } from '../json-file'
import { PACK_FORMAT, refusalIfNewer, VERSIONS } from '../kind'

/** It is imported as one command. */
export const PACK_BYTES = LIMITS.commandBytes

const listOf = <Item extends z.ZodMiniType>(item: Item, most: number) =>
  z._default(z.array(item).check(z.maxLength(most)), [])

/** The parts that are a system's own are checked by the schemas that are given. */
export function packSchemaWith(own: {
  gear: z.ZodMiniType<Gear>
  sheet: z.ZodMiniType<Named>
  settings: z.ZodMiniType
}) {
  const settings = z.optional(own.settings)
  return z.strictObject({
    format: z.literal(PACK_FORMAT),
    version: z.literal(VERSIONS.pack),
    system: nameSchema,
    gear: listOf(own.gear, LIMITS.gear),
    fighters: listOf(
      z.strictObject({ id: fighterIdSchema, sheet: own.sheet, note: z.optional(gmNoteSchema) }),
      LIMITS.library,
    ),
    encounters: listOf(z.strictObject({ name: nameSchema, ...castShape, settings }), LIMITS.encounters),
    presets: listOf(z.strictObject({ name: nameSchema, settings: own.settings }), LIMITS.presets),
  })
}

/** Things that a GM has made under one rule system, for another table. Its fighters' ids hold only within it. */
export type Pack = z.output<ReturnType<typeof packSchemaWith>>

/** Gives the system that a pack names, or says why that one will not do. */
type SystemOf<Code extends string> = (id: string) => Result<RuleSystem, Code>

export function readPack<Code extends string>(
  bytes: Uint8Array,
  systemOf: SystemOf<Code>,
): Result<Pack, Code | 'invalid'> {
  if (bytes.length > PACK_BYTES) return refuse('invalid', `the limit for a pack is ${PACK_BYTES / 1e6} MB`)
  const json = readJsonFile(bytes, 'pack', parseJson)
  return json.ok ? checkedPack(json.value, systemOf) : json
}

/** The whole of it is checked, so that none of a bad pack is imported. */
export function checkedPack<Code extends string>(
  json: unknown,
  systemOf: SystemOf<Code>,
): Result<Pack, Code | 'invalid'> {
  if (!isRecord(json) || json.format !== PACK_FORMAT)
    return refuse('invalid', 'this is not a Holmgang pack, which a GM saves with "Export a pack"')
  const newer = refusalIfNewer(json, 'pack')
  if (newer) return newer
  const named = validate(nameSchema, json.system, 'system')
  const system = named.ok ? systemOf(named.value) : named
  if (!system.ok) return system
  const { id, gear, schemas } = system.value
  const pack = validate(
    packSchemaWith({ ...schemas, gear: gear?.schema ?? z.never(`${id} has no gear of its own`) }),
    json,
  )
  const fault = pack.ok && faultIn(pack.value)
  return fault ? refuse('invalid', fault) : pack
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
