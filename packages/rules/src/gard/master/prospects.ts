import type { FighterId } from '../../engine/side'
import type { Matchup } from '../round/matchup'
import { OWN } from './duel'
import { type Game, solve } from './matrix-game'
import type { Mixed } from './plan'
import { roundGame } from './round-game'
import { sizeUp } from './size-up'

/** How a fighter stands before the cards, if both play soundly from here. It rests on both sheets, veiled or not. */
export interface Prospects {
  /** Of winning the bout. */
  readonly chance: number
  /** Each play with its share of the sound mix, and the chance that it leaves against the foe's sound mix. */
  readonly plays: readonly (Mixed & { readonly worth: number })[]
}

export function prospectsOf(matchup: Matchup, id: FighterId): Prospects {
  const { duel, position } = sizeUp(matchup, id)
  const { plays, game } = roundGame(duel, position)
  const own: number[] = []
  const foe: number[] = []
  const chance = solve(game, own)
  solve(turnedAbout(game), foe)
  const worthOf = (row: number) =>
    foe.reduce((sum, share, column) => sum + share * (game.payoffs[row * game.columns + column] as number), 0)
  return {
    chance,
    plays: plays[OWN].map(({ card, weapon }, row) => ({
      card,
      weapon,
      share: own[row] as number,
      worth: worthOf(row),
    })),
  }
}

/** The same game from the other seat. */
function turnedAbout({ rows, columns, payoffs }: Game): Game {
  const turned = payoffs.map((_, at) => -(payoffs[(at % rows) * columns + Math.floor(at / rows)] as number))
  return { rows: columns, columns: rows, payoffs: turned }
}
