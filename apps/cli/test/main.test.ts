import { expect, test } from 'vitest'
import { version } from '../../../package.json'
import { expectFailure, holmgang } from './command'

test('--version gives the package’s version', async () => {
  expect(await holmgang('--version')).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' })
})

test('--help lists the commands', async () => {
  expect(await holmgang('--help')).toMatchObject({ status: 0, stdout: expect.stringMatching(/serve.*roll.*play/s) })
})

test.each([
  ['rol', /there is no command "rol"/],
  ['--port', /unknown option '--port'/],
])('%s is an error, and starts no server', async (word, reason) => {
  expectFailure(await holmgang(word), reason)
})
