import { readFileSync } from 'node:fs'
import { ok, systemNamed } from '@holmgang/rules'
import iconv from 'iconv-lite'
import { expect, test } from 'vitest'
import { PACK_BYTES, readPack } from '../src/pack/read'
import { writePack } from '../src/pack/write'

const read = (bytes) => readPack(bytes, (id) => ok(systemNamed(id)))

const TEXT = readFileSync(new URL('../../../examples/packs/bridge.json', import.meta.url), 'utf8')
const { value: BRIDGE } = read(Buffer.from(TEXT))

test.each(['utf16', 'windows-1252'])(
  'a pack that an editor has saved in %s, with a comment, is the same',
  (encoding) => {
    const edited = `// For Friday\r\n${TEXT.replaceAll('\n', '\r\n')}`
    expect(read(iconv.encode(edited, encoding)).value).toEqual(BRIDGE)
    expect(BRIDGE.fighters[0].sheet.name).toBe('Sigrid Åsdotter')
  },
)

test('a pack that was copied from a chat with its code fence is the same', () => {
  expect(read(Buffer.from(['```json', TEXT, '```'].join('\r\n'))).value).toEqual(BRIDGE)
})

test('a pack that is cut short, or too large, says so', () => {
  expect(read(Buffer.from(TEXT.slice(0, 300))).refusal.message).toMatch(/not valid JSON at line/)
  expect(read(new Uint8Array(PACK_BYTES + 1)).refusal.message).toMatch(/limit for a pack is 20 MB/)
})

test('an export has no wounds, no spent uses, and no word of a fighter who has left an encounter', () => {
  const [sigrid, goblin] = BRIDGE.fighters
  const abilities = sigrid.sheet.abilities.map((ability) => ({ ...ability, spent: 2 }))
  const hurt = { ...sigrid, sheet: { ...sigrid.sheet, abilities, wounds: 30, dead: true } }
  const [toll] = BRIDGE.encounters
  const stale = { ...toll, system: 'gard', extras: { ...toll.extras, f9: 2 }, pairs: [{ between: ['f1', 'f9'] }] }
  const text = writePack(systemNamed('gard'), { ...BRIDGE, fighters: [hurt, goblin], encounters: [stale] })
  expect(read(Buffer.from(text)).value).toEqual({ ...BRIDGE, encounters: [{ ...toll, pairs: [] }] })
})
