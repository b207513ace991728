import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { startPostgres } from '../../../../scripts/postgres.js'
import { check, readConfig, reading } from '../../src'
import { ARVE, askPostgres, openTable } from '../harness'

test('P22 a zeroed page of an index costs no table, and one of rows costs only those that had rows in it', async () => {
  const postgres = await startPostgres()
  onTestFinished(postgres.stop)
  const store = { DATABASE_URL: postgres.url }
  const first = await openTable({ store })
  for (let step = 0; step < 60; step += 1) await first.adjust(ARVE, 'guard', step % 20)
  const second = await openTable({ server: first.server })
  await second.gm.must({ type: 'noteFighter', fighter: ARVE, note: 'x'.repeat(1500) })
  await first.server.stop()

  async function damagedAfterZeroing(relation) {
    const where = `SELECT current_setting('data_directory') AS folder, pg_relation_filepath('${relation}') AS path`
    const [{ folder, path }] = (await askPostgres(postgres.url, where)).rows
    // Or the recovery would mend the page from its log.
    await askPostgres(postgres.url, 'CHECKPOINT')
    await postgres.crash()
    writeFileSync(join(folder, path), readFileSync(join(folder, path)).fill(0, 0, 8192))
    await postgres.start()
    const { tables, damaged } = await reading(readConfig(store), check)
    expect(tables).toHaveLength(2)
    return damaged.map(({ id }) => id)
  }
  expect(await damagedAfterZeroing('commits_pkey')).toEqual([])
  expect(await damagedAfterZeroing('commits')).toEqual([first.id])
})
