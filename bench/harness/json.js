import { parseArgs } from 'node:util'

/** For a benchmark whose only option is `--json`. */
export function wantsJson(script) {
  try {
    return parseArgs({ options: { json: { type: 'boolean' } } }).values.json
  } catch (error) {
    console.error(`${error.message}\n\nUsage: npm run ${script} -- [--json]`)
    process.exit(2)
  }
}
