import type { Words } from './english'

const swedish: Words = {
  title: 'Odds',
  of: 'Kortens odds för {{name}}',
  toward: 'Mot {{name}}',
  ends: 'Slutar på',
  own: 'Du spelar {{card}}',
  does: { advance: '{{name}} avancerar', hold: '{{name}} behåller', retreat: '{{name}} retirerar' },
  if: { self: 'om du vinner', other: 'om du förlorar', nobody: 'om ingen vinner' },
  unless: { self: 'om du inte vinner', other: 'om du inte förlorar', nobody: 'om någon vinner' },
  reader: { self: 'du läser', other: 'du blir läst' },
  reads: 'Den som blir läst förlorar {{cost}} Gard.',
  you: 'du',
  never: 'aldrig',
  veiled: '{{name}} är beslöjad, så bara ditt eget slag är känt: din Stridsvana lyckas i {{chance}} av fallen.',
  footwork: 'När korten är olika slår ni båda om fotarbetet.',
  weapon: 'Initiativet gäller om {{name}} behåller sitt vapen: {{weapon}}.',
}

export default swedish
