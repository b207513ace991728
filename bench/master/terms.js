import { seededDraw } from '@holmgang/dice'
import { playOut } from '@holmgang/rules'
import { DUELLISTS, FIRST_BLOOD_DUEL, PRESETS, prospectsOf } from '@holmgang/rules/gard'
import { gard } from '@holmgang/rules/gard/system'
import { percentile } from '../harness/numbers.js'
import { encounter, ORDEALS_ON_TERMS } from './line-ups.js'
import { CREATURES, matchupOf, withPlayers } from './players.js'
import { summaryOf, timing } from './sampling.js'

/** Tune on other seeds than those that follow this one, so that the figures are not fitted to them. */
const FIRST_SEED = 1_900_000_000
const MOST_BEATS = 1000
const SHEETS = Object.values(DUELLISTS)
const MATCH = { ...PRESETS.holmgang, match: 'on' }

const RIVALS = [
  ['adept', 'novice'],
  ['master', 'novice'],
  ['master', 'adept'],
  ['adept', 'steady'],
  ['master', 'spy'],
  ['orders', 'master'],
  ['orders', 'novice'],
]

const startOf = (hero, enemy, settings) => gard.start(encounter([hero], [enemy], settings)).value
const shareFor = (side, ends) => ends.filter((end) => gard.outcome(end)?.winner === side).length / ends.length

/** The duellists, the sample duel and the three strengths. Every bout and match starts with no cards known. */
export function measureTerms(fights, tell) {
  const fewer = Math.ceil(fights / 4)
  const times = []
  let seed = FIRST_SEED

  function play(start, [hero, enemy], { rules = gard, mostBeats = MOST_BEATS } = {}) {
    const styleOf = (id) => (id === 'f1' ? hero : enemy)
    return playOut(withPlayers(rules), start, { styleOf, draw: seededDraw(seed++), mostBeats })
  }

  function boutsOf(start, style, length, rules) {
    const ends = Array.from({ length }, () => play(start, [style, style], { rules }))
    const rounds = ends.map(gard.time.elapsed)
    const shares = [shareFor('heroes', ends), shareFor('enemies', ends)]
    return { shares, median: percentile(rounds, 50), p90: percentile(rounds, 90) }
  }

  function pairingOf(hero, enemy, settings) {
    tell(`${hero.name} against ${enemy.name}`)
    const start = startOf(hero, enemy, settings)
    return {
      names: [hero.name, enemy.name],
      masters: boutsOf(start, 'master', fights, timing(times)),
      orders: boutsOf(start, 'orders', fewer),
      foreseen: prospectsOf(matchupOf(start, 'f1'), 'f1').chance,
    }
  }

  /** The first style's share, with the sheets' mirrors played in turn. */
  function inMirrors(sheets, styles) {
    const shareOn = (settings, length) => {
      const starts = sheets.map((sheet) => startOf(sheet, sheet, settings))
      return shareFor(
        'heroes',
        Array.from({ length }, (_, at) => play(starts[at % starts.length], styles)),
      )
    }
    return { bouts: shareOn(PRESETS.holmgang, fights), matches: shareOn(MATCH, fewer) }
  }

  const pairings = SHEETS.flatMap((hero, at) =>
    SHEETS.slice(at).map((enemy) => pairingOf(hero, enemy, PRESETS.holmgang)),
  )
  const sample = pairingOf(...FIRST_BLOOD_DUEL.fighters, PRESETS.firstBlood)
  const mirrors = SHEETS.flatMap((sheet) => {
    tell(`${sheet.name} against habits`)
    return Object.keys(CREATURES).map((against) => ({
      name: sheet.name,
      against,
      ...inMirrors([sheet], ['master', against]),
    }))
  })
  tell('the strengths')
  const strengths = RIVALS.map(([style, against]) => ({ style, against, ...inMirrors(SHEETS, [style, against]) }))

  const choices = { duels: summaryOf(times) }
  for (const [name, ordeal] of Object.entries(ORDEALS_ON_TERMS)) {
    const own = []
    play(gard.start(ordeal).value, ['master', 'master'], { rules: timing(own), mostBeats: ordeal.beats })
    choices[name] = summaryOf(own)
  }
  return { pairings, sample, mirrors, strengths, choices }
}
