import type { Roll, RolledDie } from './roll'

/** The sum behind a total, in symbols only: `[8 → 8 → 6] + [3] − 2`. A dropped die stands in round brackets. */
export function describeRoll({ dice, bonus }: Pick<Roll, 'dice' | 'bonus'>): string {
  const terms = dice.map((die) => signed(die.value, describeDie(die)))
  if (bonus !== 0 || terms.length === 0) terms.push(signed(bonus, String(Math.abs(bonus))))
  return terms.join(' ').replace(/^\+ /, '')
}

function describeDie({ faces, kept, times }: RolledDie): string {
  const chain = faces.join(' → ')
  return kept ? `[${chain}]${times ? `×${times}` : ''}` : `(${chain})`
}

function signed(value: number, term: string): string {
  return `${value < 0 ? '−' : '+'} ${term}`
}
