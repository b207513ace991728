import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { progressLine } from '../src/simulate/progress'
import { expectFailure, holmgang, ROOT, tempFolder } from './command'

const EXAMPLES = readdirSync(join(ROOT, 'examples')).filter(
  (name) => name.endsWith('.json') && name !== 'duellists.json',
)
const DUEL = 'examples/last-blow.json'
const LISTED = 'examples/hackmaster.json'

async function simulate(scene, ...flags) {
  const { status, stdout, stderr } = await holmgang('simulate', scene, '--fights', '12', '--json', ...flags)
  // Standard error is no terminal here, so it has no bar.
  expect([status, stderr]).toEqual([0, ''])
  return JSON.parse(stdout)
}

function duelWith(change) {
  const path = join(tempFolder(), 'scene.json')
  const { system, fighters } = JSON.parse(readFileSync(join(ROOT, DUEL), 'utf8'))
  writeFileSync(path, JSON.stringify({ system, fighters: change(fighters) }))
  return path
}

test.each(EXAMPLES)('every fight of %s is a win or a draw', async (name) => {
  const { fights, wins, draws, unfinished, intervals } = await simulate(`examples/${name}`, '--seed', '1')
  expect([fights, wins.heroes + wins.enemies + draws, unfinished]).toEqual([12, 12, 0])
  expect(intervals.heroes[0]).toBeLessThanOrEqual(wins.heroes / 12)
  expect(intervals.heroes[1]).toBeGreaterThanOrEqual(wins.heroes / 12)
})

test('with no seed it says which it picked, and that seed gives the same result again', async () => {
  const first = await simulate(DUEL)
  expect(await simulate(DUEL, '--seed', `${first.seed}`)).toEqual(first)
  expect((await simulate(DUEL)).seed).not.toBe(first.seed)
})

test('the text has the seed, each side’s chance, each fighter and the lengths', async () => {
  const { wins } = await simulate(DUEL, '--seed', '7')
  const { stdout } = await holmgang('simulate', DUEL, '--fights', '12', '--seed', '7')
  expect(stdout).toContain('12 fights, with --seed 7')
  expect(stdout).toMatch(new RegExp(`The heroes win +${((100 * wins.heroes) / 12).toFixed(1)}% ± \\d`))
  expect(stdout).toMatch(/Tyra +heroes +steady .*%.*Length in rounds.*█/s)
})

test('the steps are left out, unless the fights are to go on from them', async () => {
  expect((await simulate(DUEL, '--seed', '1')).wins.enemies).toBeGreaterThan(0)
  expect((await simulate(DUEL, '--seed', '1', '--after-steps')).wins).toEqual({ heroes: 12, enemies: 0 })
})

test('a style by name goes before one for everyone, and a name may hold an equals sign', async () => {
  const scene = duelWith(([one, other]) => [{ ...one, name: 'Å=Ä' }, other])
  const styled = await simulate(scene, '--seed', '1', '--pilot', 'A\u030a=Ä=wary', '--pilot', '*=fierce')
  expect(styled.fighters.map(({ style }) => style)).toEqual(['wary', 'fierce'])
  expect(styled.lengths).not.toEqual((await simulate(scene, '--seed', '1')).lengths)
})

test('--weapons sets each against each, and repeats from its seed', async () => {
  const result = await simulate(LISTED, '--weapons', '--seed', '1')
  for (const { name, wins, losses, draws, against } of result.weapons) {
    expect(Object.keys(against)).toEqual(result.weapons.map((other) => other.name).filter((other) => other !== name))
    expect(wins + losses + draws).toBe(12 * (result.weapons.length - 1))
  }
  expect(await simulate(LISTED, '--weapons', '--seed', '1')).toEqual(result)

  const { stdout } = await holmgang('simulate', DUEL, '--weapons', '--fights', '1', '--pilot', 'Staff=fierce')
  expect(stdout).toMatch(/Price.*Greatsword +300 .*No weapon clearly beats.*anything cheaper: Staff/s)
})

test.each([
  [['--fights', '0'], /--fights takes a whole number from 1 to 1000000, not "0"/],
  [['--fights', '1e3'], /--fights takes a whole number/],
  [['--fights', '1000001'], /--fights takes a whole number/],
  [['--seed', 'luck'], /--seed takes a whole number from 0 to 4294967295, not "luck"/],
  [['--seed', '4294967296'], /--seed takes a whole number/],
  [['--pilot', 'fierce'], /--pilot takes NAME=STYLE, such as "Tyra=steady"/],
  [['--pilot', 'Loke=fierce'], /no fighter "Loke"; the fighters are Tyra, Ketil/],
  [['--pilot', 'Tyra=lucky'], /no style "lucky"; the styles are steady, /],
  [['--weapons', '--after-steps'], /cannot be used with/],
  [['--fights'], /argument missing/],
])('%j is an error', async (flags, reason) => {
  expectFailure(await holmgang('simulate', DUEL, ...flags), reason)
})

test('a scene that is missing, has one side or has no list of weapons is an error', async () => {
  const lonely = duelWith(([hero]) => [hero])
  expectFailure(await holmgang('simulate', 'none.json'), /none\.json: there is no such file/)
  expectFailure(await holmgang('simulate', lonely), /at least one of the enemies/)
  expectFailure(await holmgang('simulate', 'examples/got.json', '--weapons'), /got has no list of weapons/)
})

test('the bar shows the share that is done and the time left, and never wraps', () => {
  const line = (columns) => progressLine({ done: 500, total: 2000 }, 1000, columns)
  expect(line(80)).toBe(`${'█'.repeat(7)}${'░'.repeat(23)} 500 of 2,000 fights, 3 s left`)
  expect([50, 31, 10].map((columns) => line(columns).length)).toEqual([49, 30, 9])
})
