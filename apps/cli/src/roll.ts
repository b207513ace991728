import { type Checked, describeRoll, parseFaces, parseLabelled, roll, secureDraw, withFaces } from '@holmgang/dice'
import { Failure } from './failure'

export function rollCommand(words: readonly string[], options: { faces?: string; json?: boolean }): void {
  // Unknown options are let through for the sake of `-1+d6`, and a mistyped one must not pass for part of a label.
  const option = words.find((word) => /^--\p{L}/u.test(word))
  if (option) throw new Failure(`unknown option ${option}; see holmgang roll --help`)

  const expression = words.join(' ')
  const orFail = <T>(checked: Checked<T>): T => {
    if (!checked.ok) throw new Failure(`cannot roll "${expression}": ${checked.problem.message}`)
    return checked.value
  }

  const { dice, label } = orFail(parseLabelled(expression))
  const rolled =
    options.faces === undefined
      ? roll(dice, secureDraw)
      : orFail(withFaces(orFail(parseFaces(options.faces)), (draw) => roll(dice, draw)))

  const sum = `${describeRoll(rolled)} = ${rolled.total}`
  console.log(options.json ? JSON.stringify({ expression, label, ...rolled }) : label ? `${label}: ${sum}` : sum)
}
