const EVEN = { atLeast: 0.42, atMost: 0.58 }
const FAIR = { atLeast: 0.4, atMost: 0.6 }
const PUNISHED = { atLeast: 0.7 }
const MEDIAN = { atLeast: 6, atMost: 10 }
const P90 = { atMost: 16 }
/** Against a sound mix there is no habit to punish, so the master need only lose nothing by looking for one. */
const LEVEL = { atLeast: 0.47 }
const MOST_MS = { mean: 5, p99: 5, longest: 100 }

const isWithin = (figure, { atLeast = -Infinity, atMost = Infinity }) => figure >= atLeast && figure <= atMost
const ofShares = (name, shares, range) => ({ name, shares, ...range, met: shares.every((one) => isWithin(one, range)) })
const ofRounds = (name, rounds, range) => ({ name, rounds, ...range, met: isWithin(rounds, range) })

export function termsTargetsOf({ pairings, sample, mirrors, strengths, choices }) {
  const title = ({ names }) => names.join(' against ')
  const rivals = (style, against) => strengths.find((row) => row.style === style && row.against === against).bouts
  return [
    ...pairings
      .filter(({ names }) => names[0] !== names[1])
      .map((row) => ofShares(title(row), row.masters.shares, EVEN)),
    ...pairings.map((row) => ofRounds(`${title(row)}: median rounds`, row.masters.median, MEDIAN)),
    ...pairings.map((row) => ofRounds(`${title(row)}: p90 rounds`, row.masters.p90, P90)),
    ...mirrors.map(({ name, against, bouts }) => ofShares(`${name}'s mirror: beats ${against}`, [bouts], PUNISHED)),
    ofShares('the sample duel', sample.masters.shares, FAIR),
    ofRounds('the sample duel: median rounds', sample.masters.median, { atLeast: 6, atMost: 12 }),
    ofShares('adept beats novice', [rivals('adept', 'novice')], { atLeast: 0.6 }),
    ofShares('master beats novice more than adept does', [rivals('master', 'novice')], {
      atLeast: rivals('adept', 'novice'),
    }),
    ofShares('master holds its own against adept', [rivals('master', 'adept')], LEVEL),
    ...Object.entries(MOST_MS).map(([figure, under]) => {
      const ms = choices.duels[`${figure}Ms`]
      return { name: `a choice in the duels on terms, ${figure}`, ms, under, met: ms < under }
    }),
  ]
}
