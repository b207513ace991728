import type { Translation } from '../../engine/words'

/** A system's words take these in, and add `term`, `track` and `setting`. */
export const english = {
  language: 'en',
  belowZero: '{{points}} below zero',
  melee: {
    fell: {
      out: '{{name}} is out of the fight.',
      dead: '{{name}} is dead.',
      yielded: '{{name}} yields.',
      fled: '{{name}} flees.',
      standing: '{{name}} is back in the fight.',
    },
    declared: 'The GM rules:',
    entered: '{{name}} joins the fight.',
    revised: 'The GM changes {{name}}’s sheet.',
    adjusted: 'The GM changes {{name}}’s {{track}} from {{from}} to {{to}}.',
    adjustedVeiled: 'The GM changes {{name}}’s {{track}}.',
    modified: 'The GM gives {{name}} {{modifier}}.',
    modifiedVeiled: 'The GM gives {{name}} a modifier.',
    unmodified: 'The GM takes a modifier off {{name}}.',
    helps: '+{{amount}}',
    hinders: '−{{amount}}',
    modifier: '{{value}} on {{scope}}',
    scope: {
      all: 'every roll',
      attack: 'attacks',
      defence: 'defence',
    },
    settled: 'The GM changes the settings.',
    sum: '{{name}} ({{dice}}): {{terms}} = {{total}}',
    attacks: '{{name}} attacks {{other}}.',
    hits: '{{name}} hits {{other}}.',
    misses: '{{name}} misses {{other}}.',
  },
}

export type MeleeWords = Translation<typeof english>
