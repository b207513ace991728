import { CARDS, type Card, READ_BY, READS } from '../round/choices'

/** One fighter's card in one round, with the chance that each card had of being played with no habit behind it. */
export interface Played {
  readonly card: Card
  readonly against: Card
  readonly byChance: Readonly<Partial<Record<Card, number>>>
  /** It opened a bout, so the round before it says nothing. */
  readonly opens: boolean
}

export interface Habit {
  readonly kind: 'favourite' | 'afterRead' | 'afterReading' | 'repeat' | 'copy' | 'answer'
  /** Left out where the card depends on the round before. */
  readonly card?: Card | undefined
  readonly times: number
  readonly outOf: number
}

type Pattern = Pick<Habit, 'kind' | 'card'> & { call(last: Played | undefined): Card | undefined }

function patternsFor(hasReads: boolean): Pattern[] {
  const ofCard = (card: Card): Pattern[] => [
    { kind: 'afterRead', card, call: (last) => (last && READS[last.against] === last.card ? card : undefined) },
    { kind: 'afterReading', card, call: (last) => (last && READS[last.card] === last.against ? card : undefined) },
  ]
  const answer: Pattern = { kind: 'answer', call: (last) => last && READ_BY[last.against] }
  return [
    ...CARDS.map((card): Pattern => ({ kind: 'favourite', card, call: () => card })),
    { kind: 'repeat', call: (last) => last?.card },
    { kind: 'copy', call: (last) => last?.against },
    ...(hasReads ? [answer, ...CARDS.flatMap(ofCard)] : []),
  ]
}

/** Five times out of six, among three cards, is just real. A dozen patterns are tried, so a looser bar would find one in anyone. */
const BY_LUCK = 0.02
const LEAST_SHARE = 0.6
const MOST_TOLD = 2

/** The patterns in a fighter's cards that luck and sound play would seldom make, the surest first. */
export function habitsIn(rounds: readonly Played[], hasReads: boolean): Habit[] {
  const found = patternsFor(hasReads).flatMap(({ call, ...pattern }) => {
    const occasions = rounds.flatMap((round, at) => {
      const called = call(round.opens ? undefined : rounds[at - 1])
      const chance = called && round.byChance[called]
      return chance ? { at, chance, isKept: round.card === called } : []
    })
    const kept = occasions.filter(({ isKept }) => isKept).map(({ at }) => at)
    const luck = chanceOfAtLeast(kept.length, occasions)
    const isReal = luck <= BY_LUCK && kept.length >= LEAST_SHARE * occasions.length
    return isReal ? { habit: { ...pattern, times: kept.length, outOf: occasions.length }, luck, kept } : []
  })

  // One who always Holds also repeats the last card, and is told so once.
  const explained = new Set<number>()
  return found
    .sort((one, other) => one.luck - other.luck)
    .filter(({ kept }) => {
      const isNews = kept.filter((at) => !explained.has(at)).length > kept.length / 2
      for (const at of kept) explained.add(at)
      return isNews
    })
    .slice(0, MOST_TOLD)
    .map(({ habit }) => habit)
}

function chanceOfAtLeast(times: number, occasions: readonly { chance: number }[]): number {
  let chancesOfCounts = [1]
  for (const { chance } of occasions) {
    const before = chancesOfCounts
    chancesOfCounts = [...before, 0].map((same, count) => same * (1 - chance) + (before[count - 1] ?? 0) * chance)
  }
  return chancesOfCounts.slice(times).reduce((sum, chance) => sum + chance, 0)
}
