import type { Translation } from '@holmgang/rules/engine'

const english = {
  title: 'Odds',
  of: 'Odds of {{name}}’s cards',
  toward: 'Against {{name}}',
  ends: 'Ends at',
  own: 'You play {{card}}',
  does: { advance: '{{name}} advances', hold: '{{name}} holds', retreat: '{{name}} retreats' },
  if: { self: 'if you win', other: 'if you lose', nobody: 'if neither wins' },
  unless: { self: 'unless you win', other: 'unless you lose', nobody: 'if either wins' },
  reader: { self: 'you read', other: 'you are read' },
  reads: 'Whoever is read loses {{cost}} Guard.',
  you: 'you',
  never: 'never',
  veiled: '{{name}} is veiled, so only your own roll is known: your Combat Experience succeeds {{chance}} of the time.',
  footwork: 'When the cards differ, you both roll for the footwork.',
  weapon: 'The lead is as it would be if {{name}} keeps this weapon: {{weapon}}.',
}

export type Words = Translation<typeof english>
export default english
