import { gard } from '@holmgang/rules/gard/system'
import { spreadOf, tryFight } from '@holmgang/rules/lab'
import { sum } from '../harness/numbers.js'
import { PLAYERS, withPlayersAgainst } from './players.js'

const { duellists, gauntlet, usualTerms } = gard.matches
const settings = gard.schemas.settings.parse({ ...gard.presets[usualTerms].settings, ...gard.matches.settings })

function tallyOf(duellist, { sheets, style }, player, matches, seed) {
  const fighters = [duellist, ...sheets].map((sheet, at) => ({ id: `f${at + 1}`, sheet }))
  const styles = Object.fromEntries(fighters.map(({ id }, at) => [id, at === 0 ? player : style]))
  const { value: state } = gard.start({ settings, fighters })
  return [...tryFight(withPlayersAgainst(style), { state, styles, fights: matches, seed })].at(-1).result
}

/** One way of playing against one opponent, with each of the duellists. */
function measurePlayer(opponent, player, matches, seed) {
  const tallies = Object.values(duellists).map((sheet, at) => tallyOf(sheet, opponent, player, matches, seed + at))
  const shares = tallies.map(({ wins }) => wins.heroes / matches)
  const lengths = {}
  for (const [rounds, count] of tallies.flatMap((tally) => Object.entries(tally.lengths)))
    lengths[rounds] = (lengths[rounds] ?? 0) + count
  return {
    share: sum(shares) / shares.length,
    byDuellist: Object.fromEntries(Object.keys(duellists).map((id, at) => [id, shares[at]])),
    rounds: spreadOf(lengths),
    unfinished: sum(tallies.map(({ unfinished }) => unfinished)),
  }
}

export function measure(matches, seed, tell) {
  return Object.entries(gauntlet).map(([id, opponent]) => {
    tell(id)
    return {
      id,
      ...Object.fromEntries(PLAYERS.map((player) => [player, measurePlayer(opponent, player, matches, seed)])),
    }
  })
}
