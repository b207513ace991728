import { importBundled } from './harness/bundled.js'
import { wantsJson } from './harness/json.js'
import { describeProcessor } from './harness/machine.js'
import { sum } from './harness/numbers.js'

const FIGHTS = 1000
const SEED = 1
/** It is only for the JSON's `target`, which programs may read. */
const TARGET_SECONDS = 2

/** The code that the lab's worker and `holmgang simulate` run. */
const loadLab = () => importBundled(`export * from '@holmgang/rules'; export * from '@holmgang/rules/lab'`)

/** There is no warm-up, since a GM waits for a new worker. */
function measure({ systemNamed, tryFight, follow }, id) {
  const system = systemNamed(id)
  const fighters = system.samples.duel.fighters.map((sheet, at) => ({ id: `f${at + 1}`, sheet }))
  const { value: state } = system.start({ settings: system.schemas.settings.parse({}), fighters })
  const run = tryFight(system, { state, styles: {}, fights: FIGHTS, seed: SEED })

  const [cpuBefore, began] = [process.cpuUsage(), performance.now()]
  const { wins, draws, lengths } = follow(run, () => performance.now(), structuredClone)
  const seconds = (performance.now() - began) / 1000
  const { user, system: kernel } = process.cpuUsage(cpuBefore)

  const meanLength = sum(Object.entries(lengths).map(([length, count]) => length * count)) / sum(Object.values(lengths))
  return { seconds, cpuSeconds: (user + kernel) / 1e6, wins, draws, meanLength, unit: system.time.unit }
}

const json = wantsJson('bench:lab')
const lab = await loadLab()
const systems = Object.fromEntries(lab.SYSTEM_IDS.map((id) => [id, measure(lab, id)]))
const target = { seconds: TARGET_SECONDS, met: systems[lab.MAIN_SYSTEM].seconds <= TARGET_SECONDS }
const machine = describeProcessor()

if (json) console.log(JSON.stringify({ machine, fights: FIGHTS, seed: SEED, systems, target }, undefined, 2))
else {
  console.log(`${FIGHTS} sample duels on ${machine.cpu}, Node ${machine.node}\n`)
  for (const [id, { seconds, cpuSeconds, meanLength, unit }] of Object.entries(systems)) {
    const times = `${seconds.toFixed(2).padStart(6)} s ${cpuSeconds.toFixed(2).padStart(6)} s of CPU`
    console.log(`${id.padEnd(18)} ${times}   ${meanLength.toFixed(1)} ${unit} a duel`)
  }
}
