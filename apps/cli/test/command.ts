import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, onTestFinished } from 'vitest'

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url))

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'holmgang-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** Starts the built command. Should it serve, it does so on loopback and from a folder of its own. */
export function start(args, settings = {}) {
  const env = { HOST: '127.0.0.1', PORT: '0', DATA_DIR: tempFolder(), ...settings }
  const child = spawn(process.execPath, ['bin/holmgang.js', ...args], { cwd: ROOT, env })
  const printed = { stdout: '', stderr: '' }
  for (const name of Object.keys(printed)) {
    child[name].setEncoding('utf8').on('data', (text) => {
      printed[name] += text
    })
  }
  const ended = once(child, 'close').then(([status]) => ({ status, ...printed }))
  onTestFinished(async () => {
    child.kill('SIGKILL')
    await ended
  })
  return { child, printed, ended }
}

export const holmgang = (...args) => start(args).ended

/** One line on standard error, which leaves no room for a stack trace. */
export function expectFailure(result, reason) {
  expect(result).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(/^.+\n$/) })
  expect(result.stderr).toMatch(reason)
}
