import { onceEach, recentResults } from '../../engine/data/memo'
import { type Battle, type Both, both } from '../battle/battle'
import { BOUTS_TO_WIN, hasBoutEnded, outcome, outcomeOfBout, scoreOf } from '../battle/outcome'
import { start } from '../battle/start'
import { prospectsOf } from '../master/plan'
import type { Matchup } from '../round/matchup'
import { matchupIn } from './seen'

/**
 * The master takes a wound for a chance of falling, and not for a step toward it. That leaves more to luck than a fight to
 * the fall does, so there its odds are raised to this power. `npm run bench:coach` checks it, on other seeds than it was fitted to.
 */
const SURER_TO_THE_FALL = 1.4

/**
 * The heroes' part of two chances that were each reckoned from one seat. Each is a little low, since the master counts a
 * long fight against itself, and this cancels that out.
 */
export function heroesPart({ settings }: Battle, chances: Both<number>): number {
  const [hero, enemy] = both(chances, (chance) => chance ** (settings.ending === 'firstBlood' ? 1 : SURER_TO_THE_FALL))
  return hero + enemy > 0 ? hero / (hero + enemy) : 0.5
}

/** The hero's and the enemy's. The chance, each verdict and the habits all rest on them, so a round is solved once. */
export const prospectsIn = onceEach((matchup: Matchup) => both(matchup.pair.between, (id) => prospectsOf(matchup, id)))

export function chanceOfBout(matchup: Matchup): number {
  const chances = both(prospectsIn(matchup), ({ chance }) => chance)
  return heroesPart(matchup.battle, chances)
}

/** The heroes' chance of the whole fight if they win the bout that is on, and if they lose it. */
export interface Stakes {
  readonly won: number
  readonly lost: number
}

export function stakesOf(battle: Battle): Stakes {
  if (battle.settings.match !== 'on') return { won: 1, lost: 0 }
  const { heroes, enemies } = scoreOf(battle.match?.finished ?? [])
  const fresh = chanceOfFreshBout(battle)
  return { won: chanceOfMatch(heroes + 1, enemies, fresh), lost: chanceOfMatch(heroes, enemies + 1, fresh) }
}

const freshBouts = recentResults<number>(8)

function chanceOfFreshBout({ settings, fighters }: Battle): number {
  const encounter = { settings, fighters: Object.values(fighters).map(({ id, sheet }) => ({ id, sheet })) }
  return freshBouts(JSON.stringify(encounter), () => {
    const begun = start(encounter)
    const matchup = begun.ok && matchupIn(begun.value)
    return matchup ? chanceOfBout(matchup) : 0.5
  })
}

/** G41 */
function chanceOfMatch(heroes: number, enemies: number, ofBout: number): number {
  if (heroes >= BOUTS_TO_WIN || enemies >= BOUTS_TO_WIN) return heroes > enemies ? 1 : 0
  return ofBout * chanceOfMatch(heroes + 1, enemies, ofBout) + (1 - ofBout) * chanceOfMatch(heroes, enemies + 1, ofBout)
}

/** The heroes' chance of winning a duel or a match that stands between two rounds, if both play soundly from there. */
export function chanceOf(battle: Battle): number {
  const ended = outcome(battle)
  if (ended) return ended.winner ? Number(ended.winner === 'heroes') : 0.5
  if (hasBoutEnded(battle) || outcomeOfBout(battle)) {
    const { heroes, enemies } = scoreOf(battle.match?.finished ?? [])
    return chanceOfMatch(heroes, enemies, chanceOfFreshBout(battle))
  }
  const { won, lost } = stakesOf(battle)
  const matchup = matchupIn(battle)
  return lost + (won - lost) * (matchup ? chanceOfBout(matchup) : 0.5)
}
