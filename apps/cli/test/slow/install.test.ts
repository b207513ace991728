import { readdirSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, inject, test } from 'vitest'
import { version } from '../../../../package.json'
import { built, openTable, tempFolder } from '../../../server/test/harness'
import { MAJORS, nodeOf } from './support/nodes'
import { fetchPages, playDuel } from './support/playable'
import { keepSqlite, usingPrebuilds } from './support/prebuilds'
import { ROOT, run } from './support/run'

const BUILT = /^dist\/(cli\/[\w-]+\.js|web\/index\.html|web\/assets\/[\w.-]+\.((js|css|svg)(\.br|\.gz)?|woff2))$/
/** As docs/hosting.md gives it. */
const INSTALL = ['install', '--global', '--allow-scripts=better-sqlite3']

const { shelf, packed } = inject('package')

test('the package holds the command and the built app, and no sources, tests or source maps', () => {
  const paths = packed.files.map(({ path }) => path)
  expect(paths).toEqual(expect.arrayContaining(['dist/cli/main.js', 'dist/web/index.html']))
  expect(paths.filter((path) => !BUILT.test(path)).sort()).toEqual([
    'LICENSE',
    'README.md',
    'bin/holmgang.js',
    'dist/web/icons/192.png',
    'dist/web/icons/512.png',
    'dist/web/icons/preview.png',
    'dist/web/manifest.webmanifest',
    'package.json',
  ])
})

describe.each(MAJORS)('on Node %i', (major) => {
  test.each([
    ['the package from npm pack', () => [join(shelf, packed.filename)]],
    // This installs the last commit, whatever the working tree holds.
    ['the repository, by its git URL,', () => ['--allow-git=root', '--install-links', `git+${pathToFileURL(ROOT)}`]],
  ])('%s installs a holmgang that serves a playable duel', async (_, source) => {
    const node = await nodeOf(major)
    const prefix = realpathSync(tempFolder())
    const outside = { cwd: prefix, env: { ...node.env, ...usingPrebuilds(shelf) } }
    await run('npm', [...INSTALL, ...source(), '--prefix', prefix, '--prefer-offline'], outside)

    const holmgang = join(prefix, 'bin', 'holmgang')
    const installed = join(prefix, 'lib', 'node_modules', 'holmgang')
    expect(realpathSync(holmgang)).toBe(join(installed, 'bin', 'holmgang.js'))
    await keepSqlite(shelf, installed, node.abi)
    expect(await run(holmgang, ['--version'], outside)).toBe(version)
    expect(JSON.parse(await run(holmgang, ['roll', '2d6+1', '--faces', '3,4', '--json'], outside)).total).toBe(8)

    const table = await openTable({
      launch: (options) => built({ ...options, command: [holmgang], cwd: prefix }),
      env: { PATH: node.env.PATH, LOG_LEVEL: 'info' },
    })
    const shipped = readdirSync(join(installed, 'dist', 'web', 'assets')).filter((name) => !/\.(br|gz)$/.test(name))
    expect((await fetchPages(table)).sort()).toEqual(shipped.sort())
    expect(await playDuel(table)).toEqual({ winner: expect.stringMatching(/^(heroes|enemies)$/) })
    expect(table.server.output).toContain(`"node":"${node.version}"`)
  })
})
