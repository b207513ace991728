import { mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { openStore, readConfig, restore } from '../src'
import { MIGRATIONS as POSTGRES } from '../src/store/postgres-schema'
import { MIGRATIONS as SQLITE } from '../src/store/sqlite-schema'
import { alter, built, freshStore, openServer, openTable, storeAt } from './harness'

const today = () => `daily-${new Date().toISOString().slice(0, 10)}`

async function stopped() {
  const table = await openTable()
  await table.gm.must({ type: 'renameTable', name: 'Kept' })
  await table.server.stop()
  const folder = join(table.server.store.DATA_DIR, 'backups')
  return { id: table.id, settings: table.server.store, folder }
}

async function expectToHold(file, id) {
  const store = await storeAt(await freshStore('sqlite'))
  await restore(store, file)
  expect((await store.whole(id)).commits.at(-1).events).toContain('Kept')
}

describe('P22 the server’s daily backups', () => {
  async function afterStart(prepare) {
    const { id, settings, folder } = await stopped()
    mkdirSync(folder)
    const older = ['daily-2020-01-01.backup', 'daily-2020-01-02.backup', 'mine.backup']
    for (const name of older) writeFileSync(join(folder, name), '')
    await prepare?.(settings)
    const began = today()
    const server = await openServer({ store: settings, launch: built, env: { DAILY_BACKUPS: '2', LOG_LEVEL: 'info' } })
    await expect.poll(() => server.output, { timeout: 30_000 }).toContain('backup saved')
    // Midnight may have passed while the server started.
    const daily = readdirSync(folder).some((name) => name.startsWith(began)) ? began : today()
    return { id, folder, server, older, daily }
  }

  test('restore, and only the latest few are kept', async () => {
    const { id, folder, daily } = await afterStart()
    expect(readdirSync(folder)).toEqual(['daily-2020-01-02.backup', `${daily}.backup`, 'mine.backup'])
    await expectToHold(join(folder, `${daily}.backup`), id)
  })

  test('of a damaged database push out no sound one, and the log names the table', async () => {
    const { id, folder, server, older, daily } = await afterStart((settings) =>
      alter(settings, "UPDATE states SET state = '{'"),
    )
    expect(readdirSync(folder)).toEqual([...older, `${daily}-damaged.backup`].sort())
    expect(server.output).toMatch(new RegExp(`"table":"${id}".*holmgang check`))
  })
})

describe('P9 a migration', () => {
  function addMigration(statement) {
    for (const migrations of [SQLITE, POSTGRES]) migrations.push(statement)
    onTestFinished(() => void [SQLITE.pop(), POSTGRES.pop()])
  }

  test('comes after a backup of what it changes', async () => {
    const { id, settings, folder } = await stopped()
    addMigration('DELETE FROM commits')
    await (await openStore(readConfig(settings), () => {})).close()
    expect(readdirSync(folder)).toEqual([expect.stringMatching(/^format-\d+-.*\.backup$/)])
    await expectToHold(join(folder, readdirSync(folder)[0]), id)
  })

  test('is not made if that backup cannot be', async () => {
    const { settings, folder } = await stopped()
    addMigration('DELETE FROM commits')
    writeFileSync(folder, 'In the way')
    for (const _ of [1, 2]) await expect(openStore(readConfig(settings))).rejects.toThrow('was not upgraded')
  })
})
