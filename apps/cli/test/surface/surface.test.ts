// What a release has offered is kept for good. So a line of pinned.txt may be added or widened, but never taken away.
// To pin an addition: npx vitest run surface --update
// That pins nothing while a line is gone or narrower. first-release.txt is never changed.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as shared from '@holmgang/protocol'
import * as night from '@holmgang/protocol/night'
import * as protocol from '@holmgang/protocol/schemas'
import { SYSTEM_IDS, systemNamed } from '@holmgang/rules'
import { expect, test } from 'vitest'
import * as z from 'zod/mini'
import { Link } from '../../../../packages/client/src'
import { archiveSchema } from '../../../../packages/files/src/archive'
import { packSchemaWith } from '../../../../packages/files/src/pack/read'
import { sceneSchema } from '../../../../packages/files/src/scene/read'
import { readConfig } from '../../../server/src'
import { makeApi } from '../../../server/src/http/api'
import { PAGES } from '../../../server/src/http/pages'
import english from '../../../web/src/words/english'
import { holmgang, ROOT } from '../command'
import { narrowed, newlyRequired } from './breaks'
import { shapeOf } from './shapes'

const listedUnder = (heading, help) =>
  [...(help.split(`${heading}:\n`)[1] ?? '').split('\n\n')[0].matchAll(/^ {2}(\S.*?)(?: {2}|$)/gm)]
    .map(([, usage]) => usage)
    .filter((usage) => !/\bhelp\b/.test(usage))

async function commandLine() {
  const { stdout: help } = await holmgang('--help')
  const withFlags = async (usage) => {
    const [name] = usage.split(' ')
    const flags = listedUnder('Options', (await holmgang(name, '--help')).stdout)
    return [usage.replace(' [options]', ''), ...flags.map((flag) => `${name} ${flag}`)]
  }
  const usages = await Promise.all(listedUnder('Commands', help).map(withFlags))
  return [...listedUnder('Options', help), ...usages.flat()].map((usage) => `holmgang ${usage}`)
}

function settings() {
  const read = []
  readConfig(new Proxy({}, { get: (_, name) => void read.push(name) }))
  return read
}

function routesOf({ stack } = makeApi({})) {
  return stack.flatMap(({ route, handle }) => {
    if (route) return Object.keys(route.methods).map((method) => `${method.toUpperCase()} /api${route.path}`)
    return handle.stack ? routesOf(handle) : []
  })
}

function systemsOwn(id) {
  const { fields, styles, orders, roster } = systemNamed(id)
  const columns = [...roster.columns, ...roster.lists.flatMap((list) => list.columns)]
  return [
    `${id} fields: ${fields.join('|')}`,
    `${id} styles: ${styles.join('|')}`,
    ...Object.entries(orders).map(([field, options]) => `${id} orders.${field}: ${options.join('|')}`),
    ...columns.map(({ path, headers }) => `${id} column ${path}: ${headers.join('|')}`),
  ]
}

/** What the server sends has no schemas, so its fields are read from its types. The fixtures pin what they hold. */
function sent() {
  return ['messages', 'view', 'aftermath', 'night/night', 'story', 'replay'].flatMap((file) => {
    const source = readFileSync(join(ROOT, `packages/protocol/src/${file}.ts`), 'utf8')
    return [...source.matchAll(/^export interface (\w+)(.*?)^}/gms)].flatMap(([, type, body]) =>
      [...body.matchAll(/^ {2}(?:readonly )?(\w+)/gm)].map(([, field]) => `type ${type}.${field}`),
    )
  })
}

/** Those that the docs offer to programs. */
function functions() {
  const page = readFileSync(join(ROOT, 'docs/protocol.md'), 'utf8')
  const named = Object.keys({ ...shared, ...night }).filter((name) => page.includes(`\`${name}(`))
  const methods = Object.getOwnPropertyNames(Link.prototype).map((name) => `Link.${name}`)
  return [...named, ...methods].map((name) => `function ${name}`)
}

function systemsInputs(id) {
  const { schemas, gear } = systemNamed(id)
  return [
    ...['settings', 'sheet', 'ruling'].flatMap((part) => shapeOf(`${id} ${part}`, schemas[part])),
    ...(gear ? shapeOf(`${id} gear`, gear.schema) : []),
  ]
}

function duellistsOwn(id) {
  const { presets, matches } = systemNamed(id)
  if (!matches) return []
  const { duellists, strengths, gauntlet } = matches
  const ids = {
    terms: Object.keys(presets),
    duellists: Object.keys(duellists),
    strengths,
    gauntlet: Object.keys(gauntlet),
  }
  return Object.entries(ids).map(([what, all]) => `${id} ${what}: ${all.join('|')}`)
}

const commands = shapeOf('message', protocol.envelopeSchema)
const codes = Object.keys(english.refusal)

const linesIn = (file) =>
  readFileSync(new URL(file, import.meta.url), 'utf8')
    .trimEnd()
    .split('\n')

test('the public surface has all that was pinned, and nothing that is not', async () => {
  const inputs = [
    ...shapeOf('credentials', protocol.credentialsSchema),
    ...shapeOf('new table', protocol.newTableSchema),
    ...shapeOf('fights', protocol.fightsWantedSchema),
    ...shapeOf('replay', protocol.replayWantedSchema),
    ...commands,
    ...shapeOf('scene', sceneSchema),
    ...shapeOf('archive', archiveSchema),
    ...shapeOf('pack', packSchemaWith({ gear: z.unknown(), sheet: z.unknown(), settings: z.unknown() })),
    ...SYSTEM_IDS.flatMap(systemsInputs),
  ]
  const lines = [
    ...(await commandLine()),
    ...settings().map((name) => `setting ${name}`),
    ...PAGES.map((page) => `page ${page}`),
    ...routesOf(),
    ...inputs,
    ...codes.map((code) => `refusal ${code}`),
    ...sent(),
    ...functions(),
    ...SYSTEM_IDS.flatMap((id) => [...systemsOwn(id), ...duellistsOwn(id)]),
  ]
  for (const pinned of [linesIn('first-release.txt'), linesIn('pinned.txt')]) {
    expect(narrowed(pinned, lines), 'gone or narrower').toEqual([])
    expect(newlyRequired(pinned, inputs), 'newly required').toEqual([])
  }
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot('pinned.txt')
})

test.each([
  ['a.b: x|y', 'a.b: x|z|y'],
  ['a.b: integer 1..9', 'a.b: integer -1..10'],
  ['a.b: string ..80', 'a.b: string'],
  ['a.b[1..8].c: any', 'a.b[..9].c: any'],
  ['a.{x}: any', 'a.{x|y}: any'],
  ['a.b: any', 'a.b?: any'],
  ['a<b>', 'a<b>.c?: any'],
])('"%s" may become "%s", but not the other way', (narrow, wide) => {
  expect([narrowed([narrow], [wide]), narrowed([wide], [narrow])]).toEqual([[], [wide]])
})

test('a new field must be optional, unless what it is in is new too', () => {
  const lines = ['a.b<x>.c?.d: any', 'a.b<y>.c: any', 'a.b<x>.e: any']
  expect(newlyRequired(['a.b<x>'], lines)).toEqual(['a.b<x>.e: any'])
})

test('the docs name every command, flag, setting, address, message and refusal', () => {
  const pages = readdirSync(join(ROOT, 'docs')).filter((name) => name.endsWith('.md'))
  const docs = pages.map((name) => readFileSync(join(ROOT, 'docs', name), 'utf8')).join('\n')
  const asWritten = (address) => address.replace(/:(\w+)/g, (_, part) => part.toUpperCase())
  const messages = commands.flatMap((line) => line.match(/^message\.command<(\w+)>/)?.[1] ?? [])
  const usages = linesIn('pinned.txt').filter((line) => line.startsWith('holmgang '))
  const names = [
    ...usages.map((usage) => usage.match(/--[\w-]+/)?.[0] ?? usage.split(' ', 2).join(' ')),
    ...[...PAGES, ...routesOf()].map((address) => `\`${asWritten(address)}`),
    ...[...settings(), ...messages, ...codes].map((name) => `\`${name}\``),
  ]
  expect(names.filter((name) => !docs.includes(name))).toEqual([])
})
