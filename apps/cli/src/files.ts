import { readFile, stat } from 'node:fs/promises'
import { ok, type Result, refuse } from '@holmgang/rules'

const LARGEST_FILE = 5_000_000

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'that is a folder, not a file',
  EACCES: 'you may not read this file',
}

export async function readUsersFile(path: string): Promise<Result<Uint8Array>> {
  try {
    if ((await stat(path)).size > LARGEST_FILE) return refuse('invalid', 'the limit for a file is 5 MB')
    return ok(await readFile(path))
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException
    return refuse('invalid', REASONS[code] ?? message)
  }
}
