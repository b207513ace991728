import type { Translation } from '@holmgang/rules/engine'

const english = {
  call: 'Roll this',
  dice: 'Dice for {{name}} to roll',
  example: 'such as 2d6',
  calls: 'The GM asks for {{dice}}',
  roll: 'Roll {{dice}}',
  waiting: '{{name}} is to roll {{dice}}.',
  rollFor: 'Roll for {{name}}',
  rolled: 'You rolled {{total}}',
  gmDecides: 'The GM says what comes of it.',
  target: 'Target',
  pick: 'Pick a target',
  damage: 'Deal {{total}}',
  healing: 'Heal {{total}}',
}

export type Words = Translation<typeof english>
export default english
