import { readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { SYSTEM_IDS, systemNamed } from '@holmgang/rules'
import { describe, expect, test } from 'vitest'
import { readArchive, readScene } from '../src'
import { readPack } from '../src/pack/read'
import { readRoster } from '../src/roster'
import { CLEAN, fixture, THREE } from './roster-kit'

const json = (value) => Buffer.from(JSON.stringify(value))
const ACTOR = { name: 'Runa', type: 'npc', system: { attributes: { hp: { value: 28 } } }, items: [], effects: [] }
const SCENE = readFileSync(new URL('../../../examples/last-blow.json', import.meta.url))
const ARCHIVE = { format: 'holmgang-table', version: 1, fighters: [{ id: 'f1', system: 'gard', sheet: THREE[0] }] }
const PACK = { format: 'holmgang-pack', version: 1, system: 'gard', fighters: [{ id: 'f1', sheet: THREE[0] }] }

const FILES = [
  ['a Foundry actor', 'foundry', json(ACTOR), /actor from Foundry VTT.*new sheet/],
  ['an older Foundry actor', 'foundry', json({ ...ACTOR, system: undefined, data: ACTOR.system }), /Foundry/],
  ['a list of Foundry actors', 'foundry', json([ACTOR, ACTOR]), /Foundry/],
  ['an archive', 'archive', json(ARCHIVE), /archive of a whole table.*"Import a table"/],
  ['a pack', 'pack', json(PACK), /a pack.*"Import a pack"/],
  ['a backup', 'backup', gzipSync('{"format":"holmgang-backup","version":1}\n'), /backup.*"holmgang restore"/],
  ['a scene', 'scene', SCENE, /scene file.*"holmgang play"/],
  ['a CSV roster', 'roster', Buffer.from(CLEAN), /a roster.*"Import a roster"/],
  ['a Swedish roster', 'roster', fixture('swedish-spreadsheet.csv'), /a roster/],
  ['a JSON roster', 'roster', json(THREE), /a roster/],
  ['one sheet', 'roster', json(THREE[0]), /a roster/],
  ['a workbook', 'workbook', fixture('workbook.xlsx'), /a workbook.*"Import a roster"/],
]
const otherThan = (...kinds) => FILES.filter(([, kind]) => !kinds.includes(kind))

describe.each([
  ['archive', readArchive],
  ['scene', readScene],
  ['pack', readPack],
])('in place of the %s,', (wanted, read) => {
  test.each(otherThan(wanted))('%s is named, with what to do', (_, file, bytes, message) => {
    expect(read(bytes).refusal).toEqual({
      code: 'invalid',
      reason: { is: 'otherFile', file },
      message: expect.stringMatching(message),
    })
  })

  test('a picture is not called bad JSON', () => {
    expect(read(Buffer.from('89504e470d0a1a0a', 'hex')).refusal.message).toMatch(/not text.*\.json file/)
  })

  test('broken JSON is not taken for a roster', () => {
    expect(read(SCENE.subarray(1)).refusal.message).toMatch(/not valid JSON at line/)
  })
})

describe.each(SYSTEM_IDS)('in place of a roster for %s,', (id) => {
  test.each(otherThan('roster', 'workbook', 'scene'))(
    '%s is named, with what to do',
    async (_, code, bytes, message) => {
      const { problems } = await readRoster(systemNamed(id), bytes)
      expect(problems).toEqual([{ code, message: expect.stringMatching(message) }])
    },
  )

  test('a scene gives its fighters, or says which system they belong to', async () => {
    for (const other of SYSTEM_IDS) {
      const { fighters } = systemNamed(other).samples.duel
      const { value, problems } = await readRoster(systemNamed(id), json({ system: other, fighters }))
      if (other === id) expect(value.sheets).toHaveLength(fighters.length)
      else expect(problems).toMatchObject([{ code: 'other-system', value: other }])
    }
  })
})
