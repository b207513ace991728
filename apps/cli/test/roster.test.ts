import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { expectFailure, holmgang, tempFolder } from './command'

function fileOf(text) {
  const path = join(tempFolder(), 'roster.csv')
  writeFileSync(path, text)
  return path
}

test('roster shows the fighters that a file holds', async () => {
  const { status, stdout, stderr } = await holmgang('roster', 'examples/roster.csv')
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' })
  expect(stdout).toMatch(/^Tyra Ulfsdotter \(heroes\)\n {2}Agility 14, .*\n {2}Long axe: Length Pole, /)
  expect(stdout).toMatch(/\n4 fighters\n$/)
})

test('--json prints an array of sheets, and ignored columns are told apart from it', async () => {
  const path = fileOf('Namn;Sida;SMI;INT;KP;Spelare\nÅsa;Fiende;15;12;23;Eva')
  const { status, stdout, stderr } = await holmgang('roster', path, '--system', 'gard', '--json')
  expect(status).toBe(0)
  expect(JSON.parse(stdout)).toMatchObject([{ name: 'Åsa', side: 'enemies', agility: 15 }])
  expect(stderr).toContain('ignored columns: Spelare')
})

test('one bad cell is named, and no fighter is shown', async () => {
  const path = fileOf('Namn;Sida;SMI;INT;KP\nÅsa;Fiende;15;12;23\nUlf;Fiende;tolv;9;25')
  expectFailure(await holmgang('roster', path), /Row 3, column "SMI": "tolv" is not a number/)
})

test('an unknown system and a missing file are refused', async () => {
  expectFailure(await holmgang('roster', 'examples/roster.csv', '--system', 'chess'), /no system "chess".*gard/)
  expectFailure(await holmgang('roster', 'nowhere.csv'), /no such file/)
})

test.each([[[]], [['--json']]])(
  'a stat block is read, and what was left out goes to standard error (%j)',
  async (flags) => {
    const path = fileOf(
      'Bog imp CR 1\nAC 15, touch 12\nhp 9 (2 HD)\nMelee claw +4 (1d3 and 1d4 fire)\nRanged dart +3 (1d3)\n',
    )
    const { status, stdout, stderr } = await holmgang('roster', path, '--system', 'fantastic-defence', ...flags)
    expect(status).toBe(0)
    expect(stdout).toMatch(
      flags.length > 0 ? /^\[\{"name":"Bog imp".*\]\n$/ : /^Bog imp \(enemies\)\n {2}Hit points 9, /,
    )
    expect(stderr.trimEnd().split('\n')).toEqual([
      `holmgang: ${path}: Bog imp: could not read: Initiative`,
      `holmgang: ${path}: Bog imp: left out: Claw and 1d4 fire; Dart`,
    ])
  },
)
