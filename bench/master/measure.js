import { seededDraw } from '@holmgang/dice'
import { playOut } from '@holmgang/rules'
import { PLAIN_STYLES } from '@holmgang/rules/gard'
import { gard } from '@holmgang/rules/gard/system'
import { DUELS, ORDEALS } from './line-ups.js'
import { shareOf, summaryOf, timing } from './sampling.js'

/** The master's constants were chosen on other seeds than those that follow this one. */
const FIRST_SEED = 900_000_000
const MOST_ROUNDS = 1000
/** With no terms, `adept` plays as `master` does and `novice` much as `steady`, so they would add only time. */
const STYLES = [...PLAIN_STYLES, 'master']

/** The master against the plain styles, by the default rules. */
export function measure(fights, tell) {
  const times = []
  const system = timing(times)
  let seed = FIRST_SEED
  const play = (start, styleOf, mostBeats, rules = system) =>
    playOut(rules, start, { styleOf, draw: seededDraw(seed++), mostBeats })

  const wins = DUELS.flatMap((duel) => {
    const start = gard.start(duel).value
    return STYLES.flatMap((hero) => {
      tell(`${duel.seats[0]}: ${hero}`)
      return (hero === 'master' ? PLAIN_STYLES : STYLES).flatMap((enemy) => {
        const styleOf = (id) => (id === 'f1' ? hero : enemy)
        const outcomes = Array.from({ length: fights }, () => gard.outcome(play(start, styleOf, MOST_ROUNDS)))
        const from = (seat, side, style, against) => ({
          seat,
          isEqual: duel.isEqual,
          style,
          against,
          ...shareOf(outcomes.filter((outcome) => outcome?.winner === side).length, fights),
          unfinished: outcomes.filter((outcome) => !outcome).length,
        })
        return [from(duel.seats[0], 'heroes', hero, enemy), from(duel.seats[1], 'enemies', enemy, hero)]
      })
    })
  })

  const choices = { duels: summaryOf(times) }
  for (const [name, ordeal] of Object.entries(ORDEALS)) {
    const own = []
    play(gard.start(ordeal).value, () => 'master', ordeal.beats, timing(own))
    choices[name] = summaryOf(own)
  }
  return { wins: wins.filter(({ against }) => against !== 'master'), choices }
}
