import { existsSync, renameSync, rmSync, statSync } from 'node:fs'
import { tidyCode } from '@holmgang/protocol'
import { StartError } from '../errors'
import { HOW_TO_RECOVER, timestamp } from '../store/format'
import type { HostStore, Reader, Survey } from '../store/store'
import { isBackup, readBackup, writeBackup } from './backup-file'
import { type Examined, examine } from './examine'

export interface Damaged {
  readonly id: string
  readonly name: string | undefined
  readonly damage: string
}

export interface Findings {
  /** What is wrong with the file that was read, as apart from any table in it. */
  readonly fault?: string | undefined
  readonly damaged: readonly Damaged[]
}

export const isSound = ({ fault, damaged }: Findings) => !fault && damaged.length === 0

export function damageOf({ id, state, damage }: Examined): Damaged[] {
  return damage ? [{ id, name: state?.name, damage }] : []
}

export interface Saved extends Findings {
  readonly tables: number
  /** Where the file that had the name is now. */
  readonly kept?: string | undefined
}

interface Extent {
  /** Left out, every table is saved. */
  readonly ids?: ReadonlySet<string>
  /** Write the file even if no table can be read, so that damage does not hold up the change that comes next. */
  readonly mayBeEmpty?: boolean
}

/** Saves every sound table, and all that can be saved of the others. The file appears whole and checked, or not at all. */
export async function backUp(reader: Reader, file: string, { ids, mayBeEmpty }: Extent = {}): Promise<Saved> {
  const isThere = existsSync(file) && statSync(file).size > 0
  if (isThere && !(await isBackup(file))) {
    throw new StartError(`${file} is there already, and is not a backup. Name another file.`)
  }
  const draft = `${file}.${process.pid}.part`
  try {
    const saved = await writeChecked(await reader.survey(ids), draft, reader.oldFormat)
    if (saved.tables === 0 && !isSound(saved) && !mayBeEmpty) {
      throw new StartError(
        `${reader.place} is damaged, and no table can be read, so nothing was written. ${HOW_TO_RECOVER}`,
      )
    }
    // The last sound backup must outlast any number of nights on which the damage goes unnoticed.
    const kept = isThere ? `${file}.${isSound(saved) ? 'previous' : `before-${timestamp()}`}` : undefined
    if (kept) renameSync(file, kept)
    renameSync(draft, file)
    return { ...saved, kept }
  } catch (error) {
    rmSync(draft, { force: true })
    throw error instanceof StartError ? error : new StartError(`Cannot write ${file}: ${(error as Error).message}.`)
  }
}

async function writeChecked(survey: Survey, file: string, version: number | undefined): Promise<Saved> {
  const damaged: Damaged[] = []
  let tables = 0
  async function* savable() {
    for await (const examined of examine(survey)) {
      damaged.push(...damageOf(examined))
      if (!examined.table) continue
      tables += 1
      yield examined.table
    }
  }
  await writeBackup(file, savable(), version)
  const written = await contentsOf(file)
  if (!isSound(written) || written.codes.size !== tables) throw new Error('it did not read back as it was written')
  return { tables, fault: survey.fault, damaged }
}

function examineBackup(file: string, onFault: (fault: string) => void = () => {}) {
  return examine({ tables: readBackup(file, onFault) })
}

/** With the codes of each table that can be put back. */
async function contentsOf(file: string): Promise<Findings & { codes: Map<string, readonly string[]> }> {
  const codes = new Map<string, readonly string[]>()
  const damaged: Damaged[] = []
  let fault: string | undefined
  for await (const examined of examineBackup(file, (found) => (fault = found))) {
    damaged.push(...damageOf(examined))
    if (examined.table) codes.set(examined.id, examined.table.codes)
  }
  return { codes, damaged, fault }
}

export interface Restored extends Findings {
  readonly tables: number
  /** Those whose copies in the backup are in doubt, and that the store has sound. */
  readonly left: readonly string[]
  /** The backup of the tables that were replaced, if any were. */
  readonly replaced?: string | undefined
}

/**
 * Puts back the tables that a backup holds, or the one with this id or code, and leaves all others.
 * What they replace is saved beside the backup.
 */
export async function restore(store: HostStore, file: string, only?: string): Promise<Restored> {
  // The whole file is read before anything is changed.
  const { codes, ...findings } = await contentsOf(file)
  for (const [id, own] of codes)
    if (only !== undefined && only !== id && !own.includes(tidyCode(only))) codes.delete(id)
  if (only !== undefined && codes.size === 0) throw new StartError(`There is no table "${only}" in ${file}.`)
  const isInDoubt = (id: string) => !!findings.fault || findings.damaged.some((table) => table.id === id)
  const survey = await store.survey(new Set(codes.keys()))
  if (survey.fault) throw new StartError(`${store.place} is damaged. ${HOW_TO_RECOVER}`)

  const losing = new Set<string>()
  const left: string[] = []
  for await (const { id, damage } of examine(survey)) {
    if (isInDoubt(id) && !damage) left.push(id)
    else losing.add(id)
  }
  for (const id of left) codes.delete(id)
  if (codes.size === 0 && !isSound(findings)) {
    const why = findings.fault ?? findings.damaged[0]?.damage
    throw new StartError(`${file} is damaged (${why}), and nothing was restored. Try an earlier backup.`)
  }
  for (const [id, own] of codes) {
    for (const code of own) if (((await store.tableWithCode(code)) ?? id) !== id) throw codeTaken(id)
  }

  const replaced = losing.size > 0 ? `${file}.replaced-${timestamp()}` : undefined
  if (replaced) await backUp(store, replaced, { ids: losing, mayBeEmpty: true })
  for await (const { id, table } of examineBackup(file)) {
    if (table && codes.has(id) && !(await store.put(table, 'replacing'))) throw codeTaken(id)
  }
  return { ...findings, tables: codes.size, left, replaced }
}

function codeTaken(id: string): StartError {
  return new StartError(
    `The code of table ${id} now belongs to another table. Delete that one, or restore to an empty store.`,
  )
}
