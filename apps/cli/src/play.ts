import { missesOf, playScene, readScene } from '@holmgang/files'
import { ok, type Result } from '@holmgang/rules'
import { chronicle } from './chronicle'
import { complain } from './failure'
import { readUsersFile } from './files'

/** One bad file does not keep the rest from being played. */
export async function playCommand(paths: readonly string[], { json = false }): Promise<void> {
  for (const path of paths) {
    const misses = await playFile(path, json)
    for (const problem of misses.ok ? misses.value : [misses.refusal.message]) complain(`${path}: ${problem}`)
  }
}

/** Prints the fight, and gives the ways in which it missed the scene's `expect`. */
async function playFile(path: string, json: boolean): Promise<Result<string[]>> {
  const bytes = await readUsersFile(path)
  if (!bytes.ok) return bytes
  const scene = readScene(bytes.value)
  if (!scene.ok) return scene
  const result = playScene(scene.value)
  if (!result.ok) return result

  const { title = path, expect = {} } = scene.value
  const { report } = result.value
  console.log(json ? JSON.stringify(report) : [title, ...chronicle(scene.value, result.value), ''].join('\n'))
  return ok(
    missesOf(expect, report).map(
      ({ path: where, expected, actual }) =>
        `expected ${where} to be ${JSON.stringify(expected)}, but it is ${JSON.stringify(actual) ?? 'not there'}`,
    ),
  )
}
