import { Unzip, UnzipInflate } from 'fflate'
import { decodeText } from '../../text'
import { ROSTER_LIMITS } from '../limits'
import { Unreadable } from '../problem'

/** Deflate packs at most a thousand to one, so one step cannot overshoot the limit by much. */
const STEP = 4096

/** Programs differ in case, in their slashes, and in whether they escape a space. */
export function partName(name: string): string {
  return name.replaceAll('\\', '/').replaceAll('%20', ' ').replace(/^\//, '').toLowerCase()
}

/**
 * Gives every `partName` in the archive, with a way to get its text if `wanted`.
 * It counts what really comes out, since the sizes that an archive declares may be false.
 */
export function unzip(bytes: Uint8Array, wanted: RegExp): Map<string, () => string> {
  const parts = new Map<string, () => string>()
  let unpacked = 0
  const archive = new Unzip((file) => {
    const name = partName(file.name)
    const chunks: Uint8Array[] = []
    parts.set(name, () => decodeText(joined(chunks)))
    if (!wanted.test(name)) return
    file.ondata = (error, chunk) => {
      if (error) throw error
      unpacked += chunk.length
      chunks.push(chunk)
      if (unpacked <= ROSTER_LIMITS.unpackedBytes) return
      const limit = `${ROSTER_LIMITS.unpackedBytes / 1e6} MB`
      throw new Unreadable('too-large', `the workbook unpacks to over ${limit}; save the roster's tab as CSV`)
    }
    file.start()
  })
  archive.register(UnzipInflate)
  for (let at = 0; at < bytes.length; at += STEP) archive.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length)
  return parts
}

function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0))
  let at = 0
  for (const chunk of chunks) {
    whole.set(chunk, at)
    at += chunk.length
  }
  return whole
}
