// Standard output is for the report alone, so that `--json` can be piped. Progress goes to standard error.
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { atExit, exit } from './harness/exit.js'
import { describeMachine } from './harness/machine.js'
import { medians } from './harness/numbers.js'
import { bundleReplica, install, makeScratch } from './harness/prepare.js'
import { MEASURES } from './measures/index.js'
import { readOptions } from './options.js'
import { ratiosOf } from './ratios.js'
import { asText } from './report.js'

const { json, only, contenders, profile, ...settings } = readOptions(process.argv.slice(2))
install()
const scratch = makeScratch()
await bundleReplica(scratch)

const machine = describeMachine(scratch)
const failures = []
const runs = []
while (runs.length < settings.runs) runs.push(await takeRun(runs.length))

const ratios = ratiosOf(runs)
const report = {
  machine,
  settings: { ...settings, profiled: Boolean(profile) },
  ...medians(runs),
  ratios,
  // Programs that read the JSON may know the list by this name.
  targets: ratios,
  runs,
  failures: [...new Set(failures)],
}
const text = json ? JSON.stringify(report, undefined, 2) : asText(report)
process.stdout.write(`${text}\n`, () => exit(failures.length > 0 ? 1 : 0))

/** Every measure once. A measure's contenders follow one another, so that they meet the machine in much the same mood. */
async function takeRun(earlier) {
  const run = {}
  for (const measure of only) {
    const entrants = contenders.filter((id) => MEASURES[measure].includes(id))
    // Every other run goes backwards, so that a machine which is slowing down does not always favour the same one.
    for (const contender of earlier % 2 ? entrants.toReversed() : entrants) {
      console.error(`Run ${earlier + 1} of ${settings.runs}, measuring ${measure}: ${contender}`)
      const own = { ...settings, scratch, profile: contender === 'holmgang' && profile }
      const figures = await inOwnProcess({ measure, contender, settings: own })
      if (!figures) failures.push(`${measure}: ${contender}`)
      for (const [name, figure] of Object.entries(figures ?? {})) run[name] = { ...run[name], [contender]: figure }
    }
  }
  return run
}

/** A new load process each time, so that no contender inherits another's garbage or compiled code. */
function inOwnProcess(job) {
  const load = fork(join(import.meta.dirname, 'load.js'), [JSON.stringify(job)], {
    env: { ...process.env, NODE_ENV: 'production' },
    stdio: ['ignore', 2, 2, 'ipc'],
  })
  // An interrupted run must not go on to the next measure, so its promise is left unsettled.
  atExit(() => load.removeAllListeners('close').kill() && once(load, 'exit'))
  return new Promise((resolve) => {
    let figures
    load.on('message', (message) => {
      figures = message
    })
    load.on('close', (code) => resolve(code === 0 ? figures : undefined))
  })
}
