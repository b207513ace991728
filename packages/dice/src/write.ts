import type { Dice, Pool } from './dice'
import { dice } from './notation'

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
  // The two ways of penetrating differ only for the big dice.
  return dice(`d${sides}p`).pools[0]?.chain?.next.sides === chain.next.sides ? 'p' : '!p'
}

function keep({ keep }: Pool): string {
  return keep ? `k${keep.end === 'highest' ? 'h' : 'l'}${keep.count}` : ''
}

function times({ times }: Pool): string {
  return times ? `*${times}` : ''
}
