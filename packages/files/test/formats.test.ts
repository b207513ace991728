// Files as each release read or wrote them. A scene expects the whole result that its release gave.
// A folder is never changed once it is released.
import { readdirSync, readFileSync } from 'node:fs'
import { ok, SYSTEM_IDS, systemNamed } from '@holmgang/rules'
import { expect, test } from 'vitest'
import { missesOf, playScene, readScene, VERSIONS } from '../src'
import { readPack } from '../src/pack/read'
import { readRoster } from '../src/roster'

const fixture = (path) => new URL(`fixtures/${path}`, import.meta.url)

/** It throws if a version has no folder. */
const fixturesOf = (kind) =>
  Array.from({ length: VERSIONS[kind] }, (_, at) => at + 1).flatMap((version) =>
    readdirSync(fixture(`${kind}-${version}`)).map((name) => [`${kind}-${version}/${name}`, version]),
  )

function fileOf(path, version) {
  const bytes = readFileSync(fixture(path))
  const json = JSON.parse(bytes)
  expect(json.version).toBe(version)
  return { bytes, json }
}

test.each(fixturesOf('scene'))('P9 %s plays as it did', (path, version) => {
  const { bytes, json } = fileOf(path, version)
  expect(missesOf(json.expect, playScene(readScene(bytes).value).value.report)).toEqual([])
})

test.each(fixturesOf('pack'))('P9 %s is read whole', (path, version) => {
  const { bytes, json } = fileOf(path, version)
  expect(readPack(bytes, (id) => ok(systemNamed(id))).value).toMatchObject(json)
})

test.each(SYSTEM_IDS)('P9 the rosters of %s that the first release exported are read whole', async (id) => {
  const sheets = JSON.parse(readFileSync(fixture(`rosters-1/${id}.json`)))
  for (const format of ['csv', 'json']) {
    const { value } = await readRoster(systemNamed(id), readFileSync(fixture(`rosters-1/${id}.${format}`)))
    expect(value).toMatchObject({ sheets, ignoredColumns: [] })
  }
})
