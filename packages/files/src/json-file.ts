import { type Result, refuse } from '@holmgang/rules/engine'
import { FILE_KINDS, type FileKind, kindOfBytes, kindOfJson, kindOfText } from './kind'
import { decodeText } from './text'

const NAMES = { scene: 'a scene', archive: "a table's archive", pack: 'a pack' }

/** The JSON of a scene, an archive or a pack. Another known kind of file is refused by name, with where it belongs. */
export function readJsonFile(
  bytes: Uint8Array,
  wanted: keyof typeof NAMES,
  parse: (text: string) => Result<unknown, 'invalid'>,
): Result<unknown, 'invalid'> {
  const packed = kindOfBytes(bytes)
  if (packed) return misplaced(packed)
  const text = decodeText(bytes)
  if (text === undefined) return refuse('invalid', `this is not text, and ${NAMES[wanted]} is a .json file`)
  const json = parse(text)
  const kind = json.ok ? kindOfJson(json.value) : kindOfText(text)
  return kind && kind !== wanted ? misplaced(kind) : json
}

function misplaced(file: FileKind): Result<never, 'invalid'> {
  return refuse('invalid', FILE_KINDS[file], { is: 'otherFile', file })
}
