import { type Chain, type Dice, type Keep, LIMITS, type Pool } from './dice'
import { type Checked, checked } from './problem'
import { Reader } from './reader'

const DIGITS = /^\d+/
const PLUS = /^\+/
const MINUS = /^[-−–]/
/** Not `x`, which other tabletops use for an open roll. */
const TIMES = /^[*×]/

const STEPS_DOWN_TO: Readonly<Record<number, number>> = { 20: 6, 100: 20 }

/** The die that `p` goes on with. HackMaster's big dice penetrate with smaller ones, and only there does `!p` differ. */
export function penetratesWith(sides: number): number {
  return STEPS_DOWN_TO[sides] ?? sides
}

/** Reads the whole text, or says where it stopped. */
export function parseDice(text: string): Checked<Dice> {
  return checked(() => {
    // Some keyboards and file systems write Ö as O and two dots.
    const reader = new Reader(text.normalize('NFC'))
    if (text.length > LIMITS.characters) {
      reader.stop('over-limit', `the limit is ${LIMITS.characters} characters`, LIMITS.characters + 1)
    }
    const whole = sum(reader, 0)
    return reader.done ? whole : reader.unexpected('+ or -')
  })
}

/** A fight rolls the same few expressions again and again. */
const KNOWN = new Map<string, Dice>()
const MOST_KNOWN = 1000

/** For notation that is ours, or has been checked already: bad text here is a bug. */
export function dice(text: string): Dice {
  const known = KNOWN.get(text)
  if (known) return known
  const parsed = parseDice(text)
  if (!parsed.ok) throw new Error(`Bad dice "${text}": ${parsed.problem.message}`)
  if (KNOWN.size >= MOST_KNOWN) KNOWN.clear()
  KNOWN.set(text, parsed.value)
  return parsed.value
}

/** `before` counts the dice that stand earlier in the text. */
function sum(reader: Reader, before: number): Dice {
  const pools: Pool[] = []
  let bonus = 0
  let sign: 1 | -1 | undefined = signOf(reader) ?? 1
  while (sign) {
    const term = product(reader, before + countOf(pools))
    for (const pool of term.pools) pools.push({ ...pool, sign: pool.sign === sign ? 1 : -1 })
    bonus += sign * term.bonus
    sign = signOf(reader)
    // A macro that adds a negative modifier writes `+-1`. Any other two signs are more likely a slip.
    if (sign === 1 && reader.take(MINUS)) sign = -1
  }
  return { pools, bonus }
}

function countOf(pools: readonly Pool[]): number {
  return pools.reduce((dice, { count }) => dice + count, 0)
}

function product(reader: Reader, before: number): Dice {
  let left = factor(reader, before)
  while (reader.take(TIMES)) {
    const at = reader.at
    const right = factor(reader, before)
    const [rolled, by] = right.pools.length > 0 ? [right, left] : [left, right]
    if (by.pools.length > 0 || by.bonus < 1) reader.stop('impossible', 'multiply by a number, 1 or more', at)
    const pools = rolled.pools.map((pool) => {
      const times = (pool.times ?? 1) * by.bonus
      if (times > LIMITS.times) reader.stop('over-limit', `the limit for a multiplier is ${LIMITS.times}`, at)
      return times > 1 ? { ...pool, times } : pool
    })
    left = { pools, bonus: withinLimit(reader, rolled.bonus * by.bonus, at) }
  }
  return left
}

/** Dice of one kind, a number, or a sum in brackets. */
function factor(reader: Reader, before: number): Dice {
  if (reader.take(/^\(/)) {
    const inner = sum(reader, before)
    reader.expect(/^\)/, '")"')
    return inner
  }
  const at = reader.at
  const digits = reader.take(DIGITS)
  if (!reader.take(/^[dt]/i)) {
    return { pools: [], bonus: withinLimit(reader, Number(digits ?? reader.unexpected('a die or a number')), at) }
  }
  const count = Number(digits ?? 1)
  if (count < 1) reader.stop('impossible', 'roll at least one die', at)
  if (before + count > LIMITS.dice) reader.stop('over-limit', `the limit is ${LIMITS.dice} dice`, at)
  return { pools: [pool(reader, count)], bonus: 0 }
}

function withinLimit(reader: Reader, number: number, at: number): number {
  if (Math.abs(number) > LIMITS.number) reader.stop('over-limit', `the limit for a number is ${LIMITS.number}`, at)
  return number
}

function signOf(reader: Reader): 1 | -1 | undefined {
  if (reader.take(PLUS)) return 1
  return reader.take(MINUS) ? -1 : undefined
}

function pool(reader: Reader, count: number): Pool {
  const at = reader.at
  const sides = reader.take(/^(%|00(?!\d))/) ? 100 : Number(reader.expect(DIGITS, 'the number of sides'))
  if (sides < 1) reader.stop('impossible', 'a die has at least one side', at)
  if (sides > LIMITS.sides) reader.stop('over-limit', `the limit is ${LIMITS.sides} sides`, at)

  const chainAt = reader.at
  const chain = chainOf(reader, sides)
  if (chain && chain.from <= 1) reader.stop('impossible', 'this die would never stop rolling', chainAt)
  if (chain && chain.from > sides) reader.stop('impossible', `a d${sides} has no ${chain.from}`, chainAt)

  const keep = keepOf(reader, count)
  return { sign: 1, count, sides, ...(chain && { chain }), ...(keep && { keep }) }
}

function chainOf(reader: Reader, sides: number): Chain | undefined {
  const open = (from: number): Chain => ({ from, next: { sides, from }, toll: 0 })
  const penetrating = (next: number): Chain => ({ from: sides, next: { sides: next, from: next }, toll: 1 })

  if (reader.take(/^!p/i)) return penetrating(sides)
  if (reader.take(/^p/i)) return penetrating(penetratesWith(sides))
  if (reader.take(/^!/)) return open(reader.take(/^(>=|≥)/) ? Number(reader.expect(DIGITS, 'a face')) : sides)
  if (reader.take(/^öp/i)) return open(swedishOpenRange(reader, sides))
  if (!reader.take(/^\(/)) return undefined
  reader.expect(/^öp/i, 'ÖP')
  const from = swedishOpenRange(reader, sides)
  reader.expect(/^\)/, '")"')
  return open(from)
}

/** The rest of `ÖP 9-10` or `ÖP 10`. Gives the lowest face that opens. */
function swedishOpenRange(reader: Reader, sides: number): number {
  const from = Number(reader.expect(DIGITS, 'a face'))
  if (reader.take(MINUS)) {
    const at = reader.at
    const to = Number(reader.expect(DIGITS, 'a face'))
    if (to !== sides) reader.stop('impossible', `an open range ends at the top face, ${sides}`, at)
  }
  return from
}

/** To drop the lowest is to keep the rest, so both are a `Keep`. */
function keepOf(reader: Reader, rolled: number): Keep | undefined {
  const at = reader.at
  const token = reader.take(/^(k[hl]?|d[hl])/i)?.toLowerCase()
  if (!token) return undefined
  const drops = token.startsWith('d')
  const named = Number(reader.take(DIGITS) ?? 1)
  const count = drops ? rolled - named : named
  if (named < 1 || count < 1 || count > rolled) {
    reader.stop('impossible', `cannot ${drops ? 'drop' : 'keep'} ${named} of ${rolled} dice`, at)
  }
  return { end: token === 'kl' || token === 'dh' ? 'lowest' : 'highest', count }
}

/** The one way that we write dice, so that an English and a Swedish roster give the same sheets. */
export function notation({ pools, bonus }: Dice): string {
  const terms = pools.map(
    (pool) => `${pool.sign < 0 ? '-' : '+'}${pool.count}d${pool.sides}${chain(pool)}${keep(pool)}${times(pool)}`,
  )
  if (bonus !== 0 || terms.length === 0) terms.push(bonus < 0 ? `${bonus}` : `+${bonus}`)
  return terms.join('').replace(/^\+/, '')
}

function chain({ chain, sides }: Pool): string {
  if (!chain) return ''
  if (chain.toll === 0) return chain.from === sides ? '!' : `!>=${chain.from}`
  return chain.next.sides === penetratesWith(sides) ? 'p' : '!p'
}

function keep({ keep }: Pool): string {
  return keep ? `k${keep.end === 'highest' ? 'h' : 'l'}${keep.count}` : ''
}

function times({ times }: Pool): string {
  return times ? `*${times}` : ''
}
