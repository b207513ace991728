import type { FighterId } from '../engine/side'
import { type Chances, chancesOf } from './chances'
import type { Attempt } from './state'
import { bonusOf, type Reckoning, strengthAgainst, strengthOf } from './terms'
import type { ThreadView } from './view'

export interface Forecast {
  /** The sum as the viewer sees it. Against anyone veiled, it has nothing of theirs. */
  readonly reckoning: Reckoning
  readonly chances: Chances
  /** The chances take each veiled opponent for the roller's equal, with an ordinary weapon. */
  readonly supposed: boolean
}

/** T9: what an attempt would come to. Nothing, until someone is chosen. */
export function forecastOf(
  { fighters, settings }: ThreadView,
  roller: FighterId,
  attempt: Attempt,
): Forecast | undefined {
  const { opponents, circumstances, skill, extras } = attempt
  const self = fighters[roller]?.known
  if (!self || opponents.length === 0) return undefined

  const { name, side, score } = self.sheet
  const equal = { sheet: { name, side, score }, modifiers: [] }
  const foes = opponents.map((id) => fighters[id]?.known ?? equal)
  const supposed = foes.includes(equal)
  const seen = { opponents, circumstances, own: { ...strengthOf(self, skill), extras } }
  const whole = { ...seen, theirs: strengthAgainst(foes, settings) }
  const lethal = opponents.some((id) => fighters[id]?.lethal)
  const chances = chancesOf(bonusOf(whole), { lethal, ownLethal: self.sheet.lethal, circumstances })
  return { reckoning: supposed ? seen : whole, chances, supposed }
}
