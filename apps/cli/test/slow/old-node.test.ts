import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { tempFolder } from '../../../server/test/harness'
import { MAJORS, nodeOf } from './support/nodes'
import { ROOT, run } from './support/run'

const OURS = 'Holmgang cannot be built with Node 22.11.0. It needs ^20.19.0 || >=22.12.0.'
const NPMS =
  /Not compatible with your version of node.*\n.*Required: .*\^20\.19\.0 \|\| >=22\.12\.0.*\n.*Actual: .*v22\.11\.0/

test.each([
  ['start', OURS],
  ['test', OURS],
  ['install', NPMS],
  ['ci', NPMS],
])('P24 on Node 22.11, npm %s says which Node it needs, and installs nothing', async (command, message) => {
  const { env } = await nodeOf('22.11')
  const cwd = tempFolder()
  await run('git', ['clone', ROOT, cwd])
  await expect(run('npm', [command], { cwd, env })).rejects.toThrow(message)
  expect(existsSync(join(cwd, 'node_modules'))).toBe(false)
})

test.each(MAJORS)('P24 Node %i knows whether the checkout was installed for another', async (major) => {
  const { path, abi } = await nodeOf(major)
  const ask = "import('./scripts/node-version.js').then((node) => console.log(node.wasInstalledForAnotherNode()))"
  expect(await run(path, ['--eval', ask], { cwd: ROOT })).toBe(String(abi !== process.versions.modules))
})
