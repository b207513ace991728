import { importBundled } from './harness/bundled.js'
import { wantsJson } from './harness/json.js'
import { describeProcessor } from './harness/machine.js'

/** For each duellist, opponent and way of playing. */
const MATCHES = 200
const SEED = 1

function targetsOf(opponents) {
  const all = (holds) => opponents.every(holds)
  return {
    'good play beats each opponent more often than not, with every duellist': all(({ good }) =>
      Object.values(good.byDuellist).every((share) => share > 0.5),
    ),
    'using the habit wins more often than ignoring it, in good play and in simple': all(
      ({ good, ignoring, simple, simpleIgnoring }) =>
        good.share > ignoring.share && simple.share > simpleIgnoring.share,
    ),
    'each is harder than the last for one who ignores the habit': all(
      ({ ignoring }, at) => at === 0 || ignoring.share < opponents[at - 1].ignoring.share,
    ),
  }
}

const percent = (share) => (100 * share).toFixed(1)
const row = (first, ...cells) => first.padEnd(10) + cells.map((cell) => cell.padStart(13)).join('')

function rowOf({ id, good, ignoring, simple, simpleIgnoring }) {
  const [duellist, least] = Object.entries(good.byDuellist).sort(([, one], [, other]) => one - other)[0]
  const shares = [
    percent(good.share),
    `${percent(least)} ${duellist}`,
    ...[ignoring, simple, simpleIgnoring].map(({ share }) => percent(share)),
  ]
  return row(id, ...shares, `${good.rounds.median}, ${good.rounds.mostBy}`)
}

const json = wantsJson('bench:gauntlet')
const { measure } = await importBundled(`export * from './bench/gauntlet/measure.js'`)
const opponents = measure(MATCHES, SEED, console.error)
const [machine, targets] = [describeProcessor(), targetsOf(opponents)]

if (json) console.log(JSON.stringify({ machine, matches: MATCHES, seed: SEED, opponents, targets }, undefined, 2))
else {
  console.log(`Wins in % of ${MATCHES} matches with each duellist, on ${machine.cpu}, Node ${machine.node}\n`)
  console.log(
    [
      row('', 'good play', 'its worst', 'ignoring', 'simple play', 'ignoring', 'rounds'),
      ...opponents.map(rowOf),
      '',
    ].join('\n'),
  )
  for (const [target, isMet] of Object.entries(targets)) console.log(`${isMet ? 'met   ' : 'MISSED'} ${target}`)
}
