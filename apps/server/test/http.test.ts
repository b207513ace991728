import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { openServer } from './harness'

const visit = ({ origin }, path) => fetch(origin + path, { headers: { accept: 'text/html' } })

test('/health says that the server is up', async () => {
  expect(await (await visit(await openServer(), '/health')).json()).toEqual({ status: 'ok' })
})

test.each([
  ['/', 200],
  ['/play/BCDFG', 200],
  ['/gm/abc', 200],
  ['/watch/abc/def', 200],
  ['/nowhere', 404],
])('%s gives the app with status %i, never from a cache', async (path, status) => {
  const response = await visit(await openServer(), path)
  expect([response.status, response.headers.get('cache-control')]).toEqual([status, 'no-cache'])
  expect(await response.text()).toContain('<title>Holmgang</title>')
})

test('an asset is cached for good, and a missing one is not answered with the page', async () => {
  const { origin, webDir } = await openServer()
  mkdirSync(join(webDir, 'assets'))
  writeFileSync(join(webDir, 'assets', 'app-1a2b.js'), 'start()')
  expect((await fetch(`${origin}/assets/app-1a2b.js`)).headers.get('cache-control')).toContain('immutable')
  const missing = await fetch(`${origin}/assets/app-old.js`)
  expect([missing.status, (await missing.json()).refusal.code]).toEqual([404, 'invalid'])
})

test('P16 no header sends a phone on plain HTTP to HTTPS', async () => {
  const { headers } = await visit(await openServer(), '/')
  expect(headers.get('content-security-policy')).toContain("script-src 'self'")
  expect(headers.get('content-security-policy')).not.toContain('upgrade-insecure-requests')
  expect(headers.has('strict-transport-security')).toBe(false)
})

test('a port that is in use is an error that says what to do', async () => {
  const { port } = new URL((await openServer()).origin)
  await expect(openServer({ env: { PORT: port } })).rejects.toThrow(`Port ${port} is in use. Set PORT to another.`)
})
