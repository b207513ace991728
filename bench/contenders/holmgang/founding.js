import { randomBytes } from 'node:crypto'

export const makeKey = () => randomBytes(24).toString('hex')

/** A table with a system's sample on it. Gives its id as `table`, and its `code`. */
export async function makeTable(origin, key, sample, kind) {
  const response = await fetch(`${origin}/api/tables`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ key, name: 'Benchmark', sample, kind }),
  })
  if (!response.ok) throw new Error(`no table was made: ${await response.text()}`)
  return response.json()
}
