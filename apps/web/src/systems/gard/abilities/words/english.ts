import type { Translation } from '@holmgang/rules/engine'

const english = {
  title: 'Abilities',
  of: '{{name}}’s abilities',
  inPair: 'It goes with your card, and takes the place of this round’s attack. You still defend.',
  use: 'Use it',
  none: 'Use none',
  self: '{{name}} (you)',
  effect: {
    damage: '{{dice}} damage to {{whom}}',
    heal: 'Gives {{whom}} back {{dice}} body points',
    guard: 'Gives {{whom}} back {{dice}} Guard',
    modifier_one: '{{value}} on {{on}} for {{whom}}, this round',
    modifier_other: '{{value}} on {{on}} for {{whom}}, for {{count}} rounds',
  },
  whom: {
    self: 'the user',
    ally: 'one ally',
    enemy: 'one enemy',
    allies: 'all allies in the sub-fight',
    enemies: 'all enemies in the sub-fight',
  },
  roll: 'Works on {{roll}} or under',
  left: '{{left}} of {{uses}} left',
  returns: { rest: 'back after a rest', never: 'gone when used' },
}

export type Words = Translation<typeof english>
export default english
