import { execFileSync, spawnSync } from 'node:child_process'
import { cpSync, existsSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { version } from '../../../package.json'
import { expectFailure, ROOT, tempFolder } from './command'

const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' })

// This clones the last commit, whatever the working tree holds.
test('P24 a clone with core.autocrlf=true has every file byte for byte, and runs and lints', () => {
  const clone = tempFolder()
  run(ROOT, 'git', 'clone', '--config', 'core.autocrlf=true', '.', clone)
  const files = run(clone, 'git', 'ls-files', '--eol').trim().split('\n')
  expect(files.filter((file) => !/^i\/(\S+) +w\/\1 /.test(file))).toEqual([])
  expect(files).toContainEqual(expect.stringMatching(/w\/crlf .*ms-dos\.csv$/))

  for (const built of ['dist', 'node_modules']) symlinkSync(join(ROOT, built), join(clone, built))
  expect(run(clone, join(clone, 'bin', 'holmgang.js'), '--version')).toBe(`${version}\n`)
  const biome = join(ROOT, 'node_modules', '.bin', 'biome')
  const lint = spawnSync(biome, ['check', '--error-on-warnings', 'bin', 'scripts', 'package.json'], { cwd: clone })
  expect([lint.status, `${lint.stdout}${lint.stderr}`]).toEqual([0, expect.stringMatching(/Checked \d+ files/)])
})

/** Runs in a copy of the scripts, on this Node under another's number. The slow tests use a real old one. */
function asNode(number, ...args) {
  const cwd = tempFolder()
  for (const path of ['scripts', 'package.json', 'package-lock.json']) {
    cpSync(join(ROOT, path), join(cwd, path), { recursive: true })
  }
  const renumber = `data:text/javascript,Object.defineProperty(process.versions, 'node', { value: '${number}' })`
  const { status, stdout, stderr } = spawnSync(process.execPath, ['--import', renumber, ...args], {
    cwd,
    encoding: 'utf8',
  })
  expect(existsSync(join(cwd, 'node_modules'))).toBe(false)
  return { status, stdout, stderr }
}

test.each(['18.20.8', '20.9.0', '20.18.3', '21.7.3', '22.11.0'])(
  'P24 Node %s is refused before any install',
  (number) => {
    expectFailure(
      asNode(number, 'scripts/ready.js'),
      `Node ${number}. It needs ^20.19.0 || >=22.12.0. Install the current LTS`,
    )
  },
)

test.each(['20.19.0', '22.12.0', '24.0.0', '26.10.0'])('P24 Node %s is let through', (number) => {
  const check = "import('./scripts/node-version.js').then(({ needSupportedNode }) => needSupportedNode())"
  expect(asNode(number, '--eval', check)).toEqual({ status: 0, stdout: '', stderr: '' })
})
