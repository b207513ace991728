// Node and browsers both have this.
declare const TextDecoder: new (encoding: string, options?: { fatal: boolean }) => { decode(bytes: Uint8Array): string }

const LATIN_1 = String.fromCharCode(...Array.from({ length: 96 }, (_, index) => 0xa0 + index))

// The upper halves of what Excel saves as CSV, "CSV (Macintosh)" and "CSV (MS-DOS)". TextDecoder lacks the last,
// and in Node 20 it takes the first for Latin-1, which loses the dash in "ÖP 8–10".
const WINDOWS = `€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ${LATIN_1}`
const MAC =
  'ÄÅÇÉÑÖÜáàâäãåçéèêëíìîïñóòôöõúùûü†°¢£§•¶ß®©™´¨≠ÆØ∞±≤≥¥µ∂∑∏π∫ªºΩæø' +
  '¿¡¬√ƒ≈∆«»…\xa0ÀÃÕŒœ–—“”‘’÷◊ÿŸ⁄€‹›ﬁﬂ‡·‚„‰ÂÊÁËÈÍÎÏÌÓÔ\uf8ffÒÚÛÙıˆ˜¯˘˙˚¸˝˛ˇ'
const DOS =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐' +
  '└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\xad±‗¾¶§÷¸°¨·¹³²■\xa0'

/** What text looks like when it is read in the wrong one of those. */
const ODDITIES = [
  /[\x80-\x9f\u2500-\u25ff\uf8ffƒ†‡ˆ‰˜¯¸˘˙˚˝˛ˇ¿¬Ÿ]/g,
  /\p{Ll}(?=[À-ÞŠŒŽ])|[ß-ÿšœž](?=[A-Z])|[À-ÞŠŒŽ](?<=\p{Lu}{2})(?=\p{Ll})/gu,
  /[‚„…‹›“”•€™®¤§¨°±¶](?=\p{L})(?<!\s[„“”•])/gu,
  /(?<![aeiouy])[šžœ](?![aeiouy])/gi,
  /\d[À-ÿ]\d|\([ŠŽ]|(?<!\p{L})Ž(?![aeiouy])/gu,
]

/** Reads text however it was saved: as UTF-8, as UTF-16, or in a Western code page. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return new TextDecoder('utf-16le').decode(bytes)
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return new TextDecoder('utf-16be').decode(bytes)
  return utf8(bytes) ?? legacy(bytes)
}

function utf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    return undefined
  }
}

/** Windows wins a tie, being by far the most common. */
function legacy(bytes: Uint8Array): string {
  const readings = [WINDOWS, MAC, DOS].map((upper) => {
    const codes = Uint16Array.from(bytes, (byte) => (byte < 0x80 ? byte : upper.charCodeAt(byte - 0x80)))
    const read = new TextDecoder('utf-16le').decode(new Uint8Array(codes.buffer))
    // Rows that were added in an editor may be UTF-8 although the rest is not.
    const text = upper === WINDOWS ? ungarble(read) : read
    const sample = text.slice(0, 200_000)
    return { text, oddities: ODDITIES.reduce((sum, odd) => sum + (sample.match(odd)?.length ?? 0), 0) }
  })
  return readings.reduce((best, each) => (each.oddities < best.oddities ? each : best)).text
}

const TRAILING = `[${WINDOWS.slice(0, 64)}]`
const GARBLED = new RegExp(`[ÂÃ]${TRAILING}|â[€‰ˆ]${TRAILING}|ï»¿`, 'g')

/** Mends UTF-8 that a spreadsheet took for Windows text and saved again: `BjÃ¶rn`. */
export function ungarble(text: string): string {
  return text.replace(GARBLED, (run) => utf8(Uint8Array.from(run, (sign) => 0x80 + WINDOWS.indexOf(sign))) ?? run)
}
