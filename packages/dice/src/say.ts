import type { Pool } from './dice'
import { dice, penetratesWith } from './notation'

const WORDS = {
  en: {
    die: 'd',
    open: 'open on',
    penetrating: 'penetrating',
    with: 'with',
    keep: 'keep the',
    highest: 'highest',
    lowest: 'lowest',
  },
  sv: {
    die: 'T',
    open: 'öppet på',
    penetrating: 'genomträngande',
    with: 'med',
    keep: 'behåll',
    highest: 'högsta',
    lowest: 'lägsta',
  },
}

type Language = keyof typeof WORDS
type Words = (typeof WORDS)[Language]

/** Checked notation as people say it: `1d10!>=9` is "1d10, open on 9+", or "1T10, öppet på 9+". */
export function sayDice(text: string, language: Language): string {
  const words = WORDS[language]
  const { pools, bonus } = dice(text)
  const manners = pools.map((pool) => [chainOf(pool, words), keepOf(pool, words)].filter(Boolean).join(', '))
  // What holds for every die is said once, at the end.
  const isShared = new Set(manners).size === 1
  const isUncounted = /^\s*[dt]/i.test(text)
  const terms = pools.map(({ sign, count, sides, times }, at) => {
    const manner = !isShared && manners[at] ? ` (${manners[at]})` : ''
    const rolled = `${isUncounted && at === 0 ? '' : count}${words.die}${sides}`
    return `${sign < 0 ? '−' : '+'}${rolled}${times ? `×${times}` : ''}${manner}`
  })
  if (bonus !== 0 || terms.length === 0) terms.push(bonus < 0 ? `−${-bonus}` : `+${bonus}`)
  return [terms.join('').replace(/^\+/, ''), isShared && manners[0]].filter(Boolean).join(', ')
}

function chainOf({ chain, sides }: Pool, words: Words): string {
  if (!chain) return ''
  if (chain.toll === 0) return `${words.open} ${chain.from}${chain.from < sides ? '+' : ''}`
  const isUsual = chain.next.sides === penetratesWith(sides)
  return isUsual ? words.penetrating : `${words.penetrating} ${words.with} ${words.die}${chain.next.sides}`
}

function keepOf({ keep }: Pool, words: Words): string {
  return keep ? [words.keep, keep.count > 1 && keep.count, words[keep.end]].filter(Boolean).join(' ') : ''
}
