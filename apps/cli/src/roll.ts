import { type Checked, describeRoll, parseDice, parseFaces, roll, secureDraw, withFaces } from '@holmgang/dice'
import { Failure } from './failure'

export function rollCommand(words: readonly string[], options: { faces?: string; json?: boolean }): void {
  const expression = words.join(' ')
  const orFail = <T>(checked: Checked<T>): T => {
    if (!checked.ok) throw new Failure(`cannot roll "${expression}": ${checked.problem.message}`)
    return checked.value
  }

  const dice = orFail(parseDice(expression))
  const rolled =
    options.faces === undefined
      ? roll(dice, secureDraw)
      : orFail(withFaces(orFail(parseFaces(options.faces)), (draw) => roll(dice, draw)))

  console.log(options.json ? JSON.stringify({ expression, ...rolled }) : `${describeRoll(rolled)} = ${rolled.total}`)
}
