import type { Words } from './english'

const swedish: Words = {
  title: 'Förmågor',
  of: 'Förmågor: {{name}}',
  inPair: 'Den följer med ditt kort och ersätter rundans anfall. Du försvarar dig ändå.',
  use: 'Använd',
  none: 'Använd ingen',
  self: '{{name}} (du)',
  effect: {
    damage: '{{dice}} i skada på {{whom}}',
    heal: 'Ger {{whom}} {{dice}} kroppspoäng tillbaka',
    guard: 'Ger {{whom}} {{dice}} Gard tillbaka',
    modifier_one: '{{value}} på {{on}} för {{whom}}, den här rundan',
    modifier_other: '{{value}} på {{on}} för {{whom}}, i {{count}} rundor',
  },
  whom: {
    self: 'användaren',
    ally: 'en allierad',
    enemy: 'en fiende',
    allies: 'alla allierade i delstriden',
    enemies: 'alla fiender i delstriden',
  },
  roll: 'Lyckas på högst {{roll}}',
  left: '{{left}} av {{uses}} kvar',
  returns: { rest: 'åter efter vila', never: 'förbrukas' },
}

export default swedish
