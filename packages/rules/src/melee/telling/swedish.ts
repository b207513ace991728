import type { MeleeWords } from './english'

export const swedish: MeleeWords = {
  language: 'sv',
  belowZero: '{{points}} under noll',
  melee: {
    fell: {
      out: '{{name}} är ute ur striden.',
      dead: '{{name}} är död.',
      yielded: '{{name}} ger sig.',
      fled: '{{name}} flyr.',
      standing: '{{name}} är med i striden igen.',
    },
    declared: 'SL avgör:',
    entered: '{{name}} ger sig in i striden.',
    revised: 'SL ändrar formuläret för {{name}}.',
    adjusted: 'SL ändrar {{track}} för {{name}} från {{from}} till {{to}}.',
    adjustedVeiled: 'SL ändrar {{track}} för {{name}}.',
    modified: 'SL ger {{name}} {{modifier}}.',
    modifiedVeiled: 'SL ger {{name}} en modifikation.',
    unmodified: 'SL tar bort en modifikation från {{name}}.',
    helps: '+{{amount}}',
    hinders: '−{{amount}}',
    modifier: '{{value}} på {{scope}}',
    scope: {
      all: 'alla slag',
      attack: 'anfall',
      defence: 'försvar',
    },
    settled: 'SL ändrar inställningarna.',
    sum: '{{name}} ({{dice}}): {{terms}} = {{total}}',
    attacks: '{{name}} anfaller {{other}}.',
    hits: '{{name}} träffar {{other}}.',
    misses: '{{name}} missar {{other}}.',
  },
}
