import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { CONTENDERS } from './contenders/index.js'
import { MEASURES } from './measures/index.js'

const OPTIONS = {
  json: { type: 'boolean' },
  only: { type: 'string' },
  contenders: { type: 'string' },
  runs: { type: 'string', default: '3' },
  seconds: { type: 'string', default: '6' },
  tables: { type: 'string', default: '100' },
  scale: { type: 'string', default: '1' },
  profile: { type: 'string' },
  help: { type: 'boolean' },
}

const USAGE = `Usage: npm run bench -- [options]

  --json               print the figures as JSON
  --only A,B           of ${Object.keys(MEASURES).join(', ')}
  --contenders A,B     of ${Object.keys(CONTENDERS).join(', ')}
  --runs N             how many interleaved runs the medians are taken of (${OPTIONS.runs.default})
  --seconds N          how long throughput and latency are timed (${OPTIONS.seconds.default})
  --tables N           at how many tables (${OPTIONS.tables.default})
  --scale N            multiplies the sizes of bytes, memory, crowd, beat, history and largest (${OPTIONS.scale.default})
  --profile DIR        write a CPU profile of Holmgang's server during throughput`

export function readOptions(args) {
  try {
    const { values } = parseArgs({ args, options: OPTIONS })
    if (values.help) {
      console.log(USAGE)
      process.exit(0)
    }
    return {
      json: values.json,
      only: someOf(MEASURES, values, 'only'),
      contenders: someOf(CONTENDERS, values, 'contenders'),
      runs: Math.ceil(positive(values, 'runs')),
      seconds: positive(values, 'seconds'),
      tables: Math.ceil(positive(values, 'tables')),
      scale: positive(values, 'scale'),
      // npm runs a script in the package's folder, and says where it was called from.
      profile: values.profile && resolve(process.env.INIT_CWD ?? '', values.profile),
    }
  } catch (error) {
    console.error(`${error.message}\n\n${USAGE}`)
    process.exit(2)
  }
}

function someOf(known, values, name) {
  const ids = Object.keys(known)
  const wanted = values[name]?.split(',') ?? ids
  const unknown = wanted.find((id) => !ids.includes(id))
  if (unknown !== undefined) throw new Error(`--${name} cannot be "${unknown}".`)
  return ids.filter((id) => wanted.includes(id))
}

function positive(values, name) {
  const number = Number(values[name])
  if (number > 0 && Number.isFinite(number)) return number
  throw new Error(`--${name} must be a number above 0, not "${values[name]}".`)
}
