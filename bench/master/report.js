import { columns, fixed } from '../report.js'

const percent = (share) => fixed(1)(100 * share)
const distinct = (rows, key) => [...new Set(rows.map((row) => row[key]))]

export function asText({ machine: { cpu, platform, node }, fights, wins, choices, terms, targets }) {
  return [
    `${cpu}, ${platform}, Node ${node}.`,
    ...(wins ? byDefaultRules(fights, wins, choices) : []),
    ...(terms ? onTerms(fights, terms) : []),
    columns(['Targets', 'measured', 'target', ''], targets.map(verdict)),
  ].join('\n\n')
}

function byDefaultRules(fights, wins, choices) {
  return [
    `Wins in % of ${fixed(0)(fights)} fights, for the row's style against the column's, with 95% margins.`,
    ...distinct(wins, 'seat').map((seat) =>
      winsFrom(
        seat,
        wins.filter((row) => row.seat === seat),
      ),
    ),
    timesOf('The master’s choices, ms', choices),
  ]
}

function onTerms(fights, { pairings, sample, mirrors, strengths, choices }) {
  const bouts = ({ shares, median, p90 }) => [shares.map(percent).join(' : '), `${median}, ${p90}`]
  const pairing = ({ names, foreseen, masters, orders }) => [
    names.join(', '),
    percent(foreseen),
    ...bouts(masters),
    ...bouts(orders),
  ]
  const opponents = distinct(mirrors, 'against')
  const mirror = (name) => [
    name,
    ...mirrors
      .filter((row) => row.name === name)
      .map(({ bouts, matches }) => `${percent(bouts)} (${percent(matches)})`),
  ]
  return [
    `Wins in % of ${fixed(0)(fights)} bouts on Holmgang terms, and for the sample duel at first blood. Rounds are the median and p90.\nFigures with orders, and those for matches, are from a quarter as many.`,
    columns(['Two masters', 'foreseen', 'wins', 'rounds', 'with orders', 'rounds'], [...pairings, sample].map(pairing)),
    columns(['The master in a mirror: bouts (matches)', ...opponents], distinct(mirrors, 'name').map(mirror)),
    columns(
      ['Over the six mirrors', 'bouts', 'matches'],
      strengths.map(({ style, against, bouts, matches }) => [
        `${style} against ${against}`,
        percent(bouts),
        percent(matches),
      ]),
    ),
    timesOf('The master’s choices on terms, ms', choices),
  ]
}

function timesOf(title, choices) {
  const times = Object.entries(choices).map(([name, { count, firstMs, meanMs, p99Ms, longestMs }]) => [
    name,
    fixed(0)(count),
    ...[firstMs, meanMs, p99Ms, longestMs].map(fixed(2)),
  ])
  return columns([title, 'count', 'first', 'mean', 'p99', 'longest'], times)
}

function winsFrom(seat, wins) {
  const opponents = distinct(wins, 'against')
  const cell = (style, against) => {
    const { share, margin, unfinished } = wins.find((row) => row.style === style && row.against === against)
    return `${percent(share)} ± ${percent(margin)}${unfinished > 0 ? ` (${unfinished} unfinished)` : ''}`
  }
  const rows = distinct(wins, 'style').map((style) => [style, ...opponents.map((against) => cell(style, against))])
  return columns([seat, ...opponents], rows)
}

function verdict(target) {
  return [target.name, ...figuresOf(target), target.met ? 'met' : 'MISSED']
}

function figuresOf({ share, shares = [share], rounds, ms, atLeast, atMost, under }) {
  if (ms !== undefined) return [`${fixed(2)(ms)} ms`, `under ${under} ms`]
  const write = rounds === undefined ? (figure) => `${percent(figure)}%` : String
  const measured = (rounds === undefined ? shares : [rounds]).map(write).join(' : ')
  if (atMost === undefined) return [measured, `at least ${write(atLeast)}`]
  return [measured, atLeast === undefined ? `at most ${write(atMost)}` : `${write(atLeast)} to ${write(atMost)}`]
}
