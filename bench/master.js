import { parseArgs } from 'node:util'
import { importBundled } from './harness/bundled.js'
import { describeProcessor } from './harness/machine.js'
import { asText } from './master/report.js'
import { targetsOf } from './master/targets.js'
import { termsTargetsOf } from './master/terms-targets.js'

const OPTIONS = {
  json: { type: 'boolean' },
  fights: { type: 'string', default: '2000' },
  only: { type: 'string' },
  help: { type: 'boolean' },
}
const MOST_FIGHTS = 20_000
const PARTS = ['defaults', 'terms']

const USAGE = `Usage: npm run bench:master -- [options]

  --json         print the figures as JSON
  --fights N     how many for each two styles, from each seat (${OPTIONS.fights.default})
  --only PART    ${PARTS.join(' or ')}: the default rules, or the terms of a duel and the duellists`

function readOptions() {
  try {
    const { values } = parseArgs({ options: OPTIONS })
    if (values.only !== undefined && !PARTS.includes(values.only))
      throw new Error(`--only must be ${PARTS.join(' or ')}, not "${values.only}".`)
    const fights = Number(values.fights)
    if (Number.isInteger(fights) && fights >= 1 && fights <= MOST_FIGHTS) return { ...values, fights }
    throw new Error(`--fights must be a whole number from 1 to ${MOST_FIGHTS}, not "${values.fights}".`)
  } catch (error) {
    console.error(`${error.message}\n\n${USAGE}`)
    process.exit(2)
  }
}

const { json, fights, only, help } = readOptions()
if (help) {
  console.log(USAGE)
} else {
  const { measure, measureTerms } = await importBundled(
    `export * from './bench/master/measure.js'; export * from './bench/master/terms.js'`,
  )
  const tell = (note) => console.error(note)
  const defaults = only === 'terms' ? undefined : measure(fights, tell)
  const terms = only === 'defaults' ? undefined : measureTerms(fights, tell)
  const targets = [...(defaults ? targetsOf(defaults) : []), ...(terms ? termsTargetsOf(terms) : [])]
  const report = { machine: describeProcessor(), fights, ...defaults, terms, targets }
  console.log(json ? JSON.stringify(report, undefined, 2) : asText(report))
}
