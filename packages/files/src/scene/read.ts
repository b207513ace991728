import {
  type Encounter,
  type Named,
  ok,
  type Pairing,
  type Result,
  type RuleSystem,
  refuse,
  SYSTEM_IDS,
  systemNamed,
  validate,
} from '@holmgang/rules'
import * as z from 'zod/mini'
import { isRecord, parseJson } from '../json'
import { readJsonFile } from '../json-file'
import { refusalIfNewer, VERSIONS } from '../kind'
import { Cast, comparable } from './cast'

// Not `z.record`, which would drop a fighter named `__proto__`.
const record = z.custom<Record<string, unknown>>(isRecord, 'expected an object')

export const sceneSchema = z.strictObject({
  version: z.optional(z.literal([1, VERSIONS.scene])),
  title: z.optional(z.string()),
  system: z.enum(SYSTEM_IDS),
  settings: z._default(record, {}),
  fighters: z.array(record),
  pairs: z.optional(
    z.array(z.strictObject({ between: z.tuple([z.string(), z.string()]), distance: z.optional(z.string()) })),
  ),
  steps: z._default(z.array(record), []),
  expect: z.optional(record),
})

export interface Scene {
  readonly title: string | undefined
  readonly system: RuleSystem
  readonly cast: Cast
  readonly encounter: Encounter
  readonly steps: readonly Readonly<Record<string, unknown>>[]
  readonly expect: Readonly<Record<string, unknown>> | undefined
}

export function readScene(bytes: Uint8Array): Result<Scene> {
  const json = readJsonFile(bytes, 'scene', parseJson)
  if (!json.ok) return json
  const file = refusalIfNewer(json.value, 'scene') ?? validate(sceneSchema, json.value)
  if (!file.ok) return file
  const { title, steps, expect } = file.value

  const system = systemNamed(file.value.system)
  const settings = validate(system.schemas.settings, file.value.settings, 'settings')
  if (!settings.ok) return settings
  const cast = readCast(system, file.value.fighters)
  if (!cast.ok) return cast
  const pairs = file.value.pairs && readPairs(cast.value, file.value.pairs)
  if (pairs && !pairs.ok) return pairs

  const encounter = { settings: settings.value, fighters: cast.value.fighters, pairs: pairs?.value }
  return ok({ title, system, cast: cast.value, encounter, steps, expect })
}

function readCast(system: RuleSystem, raws: readonly unknown[]): Result<Cast> {
  const sheets: Named[] = []
  for (const [index, raw] of raws.entries()) {
    const sheet = validate(system.schemas.sheet, raw, `fighters[${index}]`)
    if (!sheet.ok) return sheet
    if (sheets.some(({ name }) => comparable(name) === comparable(sheet.value.name))) {
      return refuse('invalid', `fighters[${index}].name: two fighters are called "${sheet.value.name}"`)
    }
    sheets.push(sheet.value)
  }
  return ok(new Cast(sheets))
}

function readPairs(cast: Cast, raws: readonly Pairing[]): Result<Pairing[]> {
  const pairs: Pairing[] = []
  for (const [index, { between, distance }] of raws.entries()) {
    const [one, other] = [cast.idOf(between[0]), cast.idOf(between[1])]
    if (!one.ok) return refuse('invalid', `pairs[${index}]: ${one.refusal.message}`)
    if (!other.ok) return refuse('invalid', `pairs[${index}]: ${other.refusal.message}`)
    pairs.push({ between: [one.value, other.value], distance })
  }
  return ok(pairs)
}
