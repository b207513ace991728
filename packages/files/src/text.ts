import iconv from 'iconv-lite'
import { chardet } from 'jschardet'

/** What editors and spreadsheets save in Western Europe. Left to choose among all, a short file is often misread. */
const ENCODINGS = [
  'ascii',
  'utf-8',
  'utf-8-sig',
  'utf-16',
  'utf-16-le',
  'utf-16-be',
  'utf-32',
  'cp1252',
  'iso-8859-1',
  'mac-roman',
  'cp850',
]

/** Gives nothing for bytes that are not text. The libraries are large, so a browser should load this on demand. */
export function decodeText(bytes: Uint8Array): string | undefined {
  // The first Å may come late in a long file, so all of it is looked at. Latin-1 is read as Windows-1252.
  const options = { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1, preferSuperset: true }
  // iconv-lite drops a byte order mark by itself, and has no name for UTF-8 with one.
  const encoding = chardet.detect(bytes, options).encoding?.replace('-SIG', '')
  return encoding && iconv.decode(bytes, encoding)
}
