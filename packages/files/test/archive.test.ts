import { systemNamed } from '@holmgang/rules'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readArchive } from '../src'

const gard = systemNamed('gard')
const fighters = gard.samples.duel.fighters.map((sheet, at) => ({ id: `f${at + 1}`, system: 'gard', sheet }))
const lineup = { system: 'gard', fighters: ['f1', 'f2'] }
const state = gard.start({ settings: gard.schemas.settings.parse({}), fighters }).value
const log = [{ notes: [{ type: 'actedFor', fighter: 'f1' }], events: [{ event: { type: 'fell', fighter: 'f2' } }] }]

const ARCHIVE = {
  format: 'holmgang-table',
  version: 1,
  name: 'Åsa’s holm',
  tempo: { pace: 2000, timer: 0 },
  fighters,
  encounters: [{ name: 'The ford', ...lineup }],
  fight: { lineup, cast: ['f1', 'f2'], reserve: [], paused: false, state, log },
}

const read = (value) => readArchive(Buffer.from(JSON.stringify(value)))

/** The archive with the part at a dotted path replaced. */
function archiveWith(path, value) {
  const copy = JSON.parse(JSON.stringify(ARCHIVE))
  const keys = path.split('.')
  keys.slice(0, -1).reduce((part, key) => part[key], copy)[keys.at(-1)] = value
  return copy
}

test.each([
  ['as it was written', (text) => Buffer.from(text)],
  ['with a byte order mark', (text) => Buffer.from(`\ufeff${text}`)],
  ['as UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['with a comment', (text) => Buffer.from(`// Week 12\n${text}`)],
])('an archive is read whole %s', (_, save) => {
  expect(readArchive(save(JSON.stringify(ARCHIVE))).value).toMatchObject(JSON.parse(JSON.stringify(ARCHIVE)))
})

test('P9 a newer archive is refused for its version, whatever else it holds', () => {
  expect(read({ format: 'holmgang-table', version: 3, realms: [] }).refusal.message).toMatch(/version 3.*up to 2/)
})

test.each([
  ['format', 'roster', /not the archive/],
  ['gmKeyHash', 'hash', /gmKeyHash/],
  ['tempo.pace', 0, /^tempo\.pace/],
  ['fighters.1.id', 'f1', /same id/],
  ['fighters.1.sheet.agility', 'high', /^fighters\[1\]\.sheet\.agility/],
  ['fighters.1.pilot', 'berserk', /^fighters\[1\]\.pilot/],
  ['fighters.1.orders', { action: 'dance' }, /^fighters\[1\]\.orders/],
  ['encounters.0.settings', { time: 'never' }, /^encounters\[0\]\.settings\.time/],
  ['fight.cast.0', 'f9', /f9 is not among the fighters/],
  ['fight.state.fighters.f1.guard', 999, /^fight\.state.*Guard/],
  ['fight.state.subFights.f1-f2-1.pairs.0.between.0', '__proto__', /^fight\.state/],
  ['fight.log.0.events.0.event.type', 'flew', /^fight\.log\[0\]/],
  ['fight.log.0.notes.0', { type: 'asked', fighter: 'f1', request: { type: 'ruling', ruling: 7 } }, /^fight\.log\[0\]/],
])('P15 an archive whose %s is %j is refused, and the refusal says where', (path, value, message) => {
  expect(read(archiveWith(path, value)).refusal).toEqual({ code: 'invalid', message: expect.stringMatching(message) })
})

test.each(['name', 'fighters.0.note'])('P15 a %s of many megabytes is refused', (path) => {
  expect(read(archiveWith(path, '⚔'.repeat(12_000_000))).refusal.code).toBe('invalid')
})

test('P15 an archive with any of its bytes changed or cut off is read or refused, and never throws', () => {
  const bytes = Buffer.from(JSON.stringify(ARCHIVE))
  const place = fc.nat(bytes.length - 1)
  fc.assert(
    fc.property(fc.array(fc.tuple(place, fc.nat(255)), { maxLength: 3 }), fc.option(place), (changes, end) => {
      const spoiled = Uint8Array.from(bytes)
      for (const [at, byte] of changes) spoiled[at] = byte
      const result = readArchive(spoiled.slice(0, end ?? undefined))
      expect(result.ok || result.refusal.message).toBeTruthy()
    }),
    { numRuns: 300 },
  )
})
