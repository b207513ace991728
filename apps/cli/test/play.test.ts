import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { expectFailure, holmgang, ROOT, start, tempFolder } from './command'

const EXAMPLES = readdirSync(join(ROOT, 'examples'))
  .filter((name) => name.endsWith('.json') && name !== 'duellists.json')
  .map((name) => `examples/${name}`)
const LAST_BLOW = 'examples/last-blow.json'
const sceneIn = (path) => JSON.parse(readFileSync(join(ROOT, path), 'utf8'))
const changed = (changes) => JSON.stringify({ ...sceneIn(LAST_BLOW), ...changes })

function fileOf(text) {
  const path = join(tempFolder(), 'scene.json')
  writeFileSync(path, text)
  return path
}

test('every example meets its expect, and is told under its title', async () => {
  const { status, stdout, stderr } = await holmgang('play', ...EXAMPLES)
  expect([status, stderr]).toEqual([0, ''])
  for (const path of EXAMPLES) expect(stdout).toContain(sceneIn(path).title)
  expect(stdout).toContain('Ketil falls before the spear can land. (G19)')
  expect(stdout).toContain('Waiting for Sigrun: card, weapon')
  expect(stdout).not.toMatch(/undefined|\{\{|\[object/)
})

test('--json gives one line for each file', async () => {
  const { stdout } = await holmgang('play', ...EXAMPLES, '--json')
  const reports = stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line))
  expect(reports).toMatchObject(EXAMPLES.map((path) => sceneIn(path).expect))
})

test('an expect that is not met exits with 1, and says what was found', async () => {
  const path = fileOf(changed({ expect: { fighters: { Tyra: { guard: 1 } } } }))
  const { status, stdout, stderr } = await holmgang('play', path, '--json')
  expect([status, stderr]).toEqual([1, `holmgang: ${path}: expected fighters.Tyra.guard to be 1, but it is 38\n`])
  expect(JSON.parse(stdout).fighters.Tyra.guard).toBe(38)
})

test.each([
  ['is missing', () => 'none.json', /none\.json: there is no such file/],
  ['is a folder', () => 'examples', /that is a folder/],
  ['is not JSON', () => fileOf('{\n"system": }'), /line 2/],
  ['is a roster', () => 'examples/roster.csv', /this is a roster.*"holmgang roster"/],
  ['is too big', () => fileOf(' '.repeat(5_000_001)), /5 MB/],
  ['has an illegal answer', () => fileOf(changed({ steps: [{ Tyra: { card: 'flee' } }] })), /step 1.*"flee"/],
])('a scene that %s is an error', async (_, path, reason) => {
  expectFailure(await holmgang('play', path()), reason)
})

test('one bad file does not keep the next from being played', async () => {
  const { status, stdout } = await holmgang('play', 'none.json', LAST_BLOW, '--json')
  expect([status, JSON.parse(stdout).fighters.Ketil.out]).toEqual([1, true])
})

test('a reader that leaves early is no error', async () => {
  const { child, ended } = start(['play', ...EXAMPLES])
  child.stdout.destroy()
  expect(await ended).toMatchObject({ status: 0, stderr: '' })
})
