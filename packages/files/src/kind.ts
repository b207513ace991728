import { type Refused, refuse } from '@holmgang/rules/engine'
import { isRecord } from './json'

export const ARCHIVE_FORMAT = 'holmgang-table'
export const PACK_FORMAT = 'holmgang-pack'

/** The latest of each. A version is raised when a file can hold something that an earlier release cannot read. */
export const VERSIONS = { archive: 2, scene: 2, pack: 1 } as const

/** Is asked first, so that a newer file is refused for its version and not for what it holds. */
export function refusalIfNewer(json: unknown, kind: keyof typeof VERSIONS): Refused<'invalid'> | undefined {
  if (!isRecord(json) || typeof json.version !== 'number' || json.version <= VERSIONS[kind]) return undefined
  const message = `the ${kind} has version ${json.version}, and this Holmgang reads up to ${VERSIONS[kind]}`
  return refuse('invalid', `${message}; upgrade Holmgang to open it`, { is: 'newer' })
}

const AS_A_ROSTER = 'use "Import a roster" at a table, or "holmgang roster"'

/** Files that are easily given in place of each other: what each is, and where it belongs. */
export const FILE_KINDS = {
  archive: 'this is the archive of a whole table; open it with "Import a table" on the home page',
  pack: 'this is a pack of gear, fighters and encounters; open it with "Import a pack" in the menu of a table',
  scene: 'this is a scene file; play it with "holmgang play", or take its fighters with "Import a roster" at a table',
  roster: `this is a roster of fighters; ${AS_A_ROSTER}`,
  workbook: `this is a workbook or another zip file; if it is a roster of fighters, ${AS_A_ROSTER}`,
  backup: `this is a packed .gz file, as a server's backup is; put a backup back with "holmgang restore", and unpack any other`,
  foundry:
    'this is an actor from Foundry VTT, which Holmgang cannot read; type its numbers into a new sheet or a roster, ' +
    'or paste its stat block in Fantastic defence',
} as const

export type FileKind = keyof typeof FILE_KINDS

export function kindOfBytes(bytes: Uint8Array): 'workbook' | 'backup' | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 4))
  if (start.startsWith('\x1f\x8b')) return 'backup'
  return start === 'PK\x03\x04' ? 'workbook' : undefined
}

/** For text that is not JSON. A roster has a header, and every system's has a column for the name or the side. */
export function kindOfText(text: string): 'roster' | undefined {
  const rows = text.slice(0, 10_000).split(/[\r\n]+/)
  const isHeader = (cells: string[]) =>
    cells.length > 1 && cells.some((cell) => /^(?:name|namn|side|sida)$/i.test(cell))
  return rows.some((row) => isHeader(row.split(/[,;\t|]/).map((cell) => cell.replaceAll('"', '').trim())))
    ? 'roster'
    : undefined
}

export function kindOfJson(json: unknown): 'archive' | 'pack' | 'scene' | 'roster' | 'foundry' | undefined {
  const first: unknown = Array.isArray(json) ? json[0] : json
  if (!isRecord(first)) return undefined
  if (first.format === ARCHIVE_FORMAT) return 'archive'
  if (first.format === PACK_FORMAT) return 'pack'
  if (typeof first.system === 'string' && Array.isArray(first.fighters)) return 'scene'
  // Foundry keeps an actor's numbers under `system`, and before its version 10 under `data`.
  if (typeof first.type === 'string' && isRecord(first.system ?? first.data) && Array.isArray(first.items))
    return 'foundry'
  const keys = Object.keys(first).map((key) => key.toLowerCase())
  return keys.includes('side') || keys.includes('sida') ? 'roster' : undefined
}
