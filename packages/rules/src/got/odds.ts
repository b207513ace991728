import type { FighterId } from '../engine/side'
import type { Attempt } from './fight/schemas'
import { BANDS, type Band, bandOf, killsOn, type Stakes, totalOf } from './play/bands'
import { bonusOf, type Reckoning, strengthAgainst, strengthOf } from './play/terms'
import type { ThreadView } from './views/view'

export interface Chances {
  readonly bands: Readonly<Record<Band, number>>
  readonly death: number
}

const FACES = Array.from({ length: 20 }, (_, at) => at + 1)

/** T9: the exact chance of each band and of death, by counting the faces of the d20 and the d6. */
export function chancesOf(bonus: number, stakes: Stakes): Chances {
  const results = FACES.map((face) => bandOf(totalOf(face, bonus)))
  const bands = BANDS.map((band) => [band, results.filter((result) => result === band).length / FACES.length])
  const deadly = results.reduce((sum, band) => sum + killsOn({ ...stakes, band }), 0)
  return { bands: Object.fromEntries(bands), death: deadly / (FACES.length * 6) }
}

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
