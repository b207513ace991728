import { Inflate, Unzip, UnzipPassThrough } from 'fflate'
import { decodeText } from '../../text'
import { ROSTER_LIMITS, Unreadable } from '../problem'

/** Deflate packs at most a thousand to one, so one step cannot overshoot the limit by much. */
const STEP = 4096

/** Programs differ in case, in their slashes, and in whether they escape a space. */
export function partName(name: string): string {
  return name.replaceAll('\\', '/').replaceAll('%20', ' ').replace(/^\//, '').toLowerCase()
}

/** Lets a deflated part through as it is, so that only those that are asked for are unpacked. */
class StillDeflated extends UnzipPassThrough {
  static override compression = 8
}

/**
 * Gives every `partName` in the archive, with a way to get its text.
 * It counts what really comes out, since the sizes that an archive declares may be false.
 */
export function unzip(bytes: Uint8Array): Map<string, () => string | undefined> {
  let unpacked = 0
  function inflated(packed: Uint8Array): Uint8Array {
    const chunks: Uint8Array[] = []
    const inflate = new Inflate((chunk) => {
      unpacked += chunk.length
      chunks.push(chunk)
      if (unpacked <= ROSTER_LIMITS.unpackedBytes) return
      const limit = `${ROSTER_LIMITS.unpackedBytes / 1e6} MB`
      throw new Unreadable('too-large', `the workbook unpacks to over ${limit}; save the roster's tab as CSV`)
    })
    feed(inflate, packed)
    return joined(chunks)
  }

  const parts = new Map<string, () => string | undefined>()
  const archive = new Unzip((file) => {
    const chunks: Uint8Array[] = []
    const isDeflated = file.compression === StillDeflated.compression
    parts.set(partName(file.name), () => decodeText(isDeflated ? inflated(joined(chunks)) : joined(chunks)))
    if (!isDeflated && file.compression !== UnzipPassThrough.compression) return
    file.ondata = (error, chunk) => {
      if (error) throw error
      chunks.push(chunk)
    }
    file.start()
  })
  archive.register(StillDeflated)
  feed(archive, bytes)
  return parts
}

function feed(stream: Inflate | Unzip, bytes: Uint8Array): void {
  for (let at = 0; at < bytes.length; at += STEP) stream.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length)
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
