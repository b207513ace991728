import type { Translation } from '../../engine/words'
import { english as melee } from '../../melee/telling/english'

export const english = {
  ...melee,
  second: 'Second {{second}}',
  days_one: '{{count}} day',
  days_other: '{{count}} days',
  decimalSign: '.',
  track: {
    hitPoints: 'Hit points',
  },
  term: {
    initiative: 'initiative',
    attack: 'attack bonus',
    defence: 'defence bonus',
    armour: 'armour',
    shield: 'shield',
    noShield: 'without a shield',
    strength: 'Strength',
    gm: 'from the GM',
  },
  setting: {
    miss: {
      title: 'A blow misses a shield when the defence leads by',
      house: '8 if small, else 10',
      book: '10',
      never: 'It never misses',
    },
    shieldDamage: {
      title: 'Damage against a shield',
      full: 'Full dice',
      book: 'The book’s smaller dice',
    },
    initiative: {
      title: 'Initiative',
      off: 'Not rolled',
      on: 'A d12',
    },
  },
  brief: {
    shield: '{{name}} hits {{other}}’s shield.',
    wound: '{{name}} gives {{other}} a wound of {{points}}.',
    unhurt: '{{name}} hits {{other}}, and does no harm.',
  },
  told: {
    started: '{{name}} can act from second {{second}}.',
    engaged: {
      longer: '{{name}} outreaches {{other}}, and strikes in second {{second}}.',
      equal: '{{name}} has the same reach as {{other}}, and strikes in second {{second}}.',
      shorter: '{{name}} has less reach than {{other}}, and strikes in second {{second}}.',
      unopposed: '{{name}} is ready before {{other}}, and strikes in second {{second}}.',
      count: 'By the weapon’s speed, {{name}} strikes at {{other}} in second {{second}}.',
      late: '{{name}} cannot strike at {{other}} before second {{second}}.',
    },
    reach: 'Reach in feet: {{own}} against {{theirs}}',
    attacked: '{{name}} ({{weapon}}) strikes at {{other}} with {{attack}}.',
    attackedVeiled: '{{name}} ({{weapon}}) strikes at {{other}}.',
    nextBlow: 'The next blow comes in second {{second}}.',
    natural: 'A natural {{face}}, for the GM to rule on.',
    penetrated: 'Each die after the first in a chain counts 1 less',
    defended: {
      both: '{{name}} defends with {{defence}} against {{attack}}.',
      own: '{{name}} defends with {{defence}}.',
      veiled: '{{name}} defends.',
    },
    result: {
      body: 'A body hit.',
      shield: 'A hit on the shield.',
      miss: '{{other}} misses.',
    },
    margin: 'A lead of {{margin}} or more is a miss',
    ahead: 'The defence leads by {{ahead}}',
    tie: 'A tie defends',
    onTheDice: '{{roll}} on the dice',
    damaged: '{{name}} rolls {{damage}} for damage.',
    soaked: '{{name}} rolls {{damage}} for damage, less {{soaked}}.',
    soak: {
      shield: '{{points}} for the shield',
      armour: '{{points}} for armour',
    },
    and: ' and ',
    wound: '{{other}} takes a wound of {{points}}, which heals in {{days}}.',
    unhurt: '{{other}} is unhurt.',
    stopCalled: '{{name}} calls a stop in second {{second}}.',
    stopCalledOff: '{{name}} lets the clock run.',
    stopped: 'The clock stops for {{name}} in second {{second}}.',
    action: {
      'go-on': '{{name}} fights on.',
      'break-off': '{{name}} breaks off.',
      'back-in': '{{name}} goes back in.',
      'stay-out': '{{name}} stays out of reach.',
    },
    target: '{{name}} turns on {{other}}.',
    weapon: '{{name}} changes weapon ({{weapon}}).',
    busy_one: '{{name}} is busy for a second',
    busy_other: '{{name}} is busy for {{count}} seconds',
    rescheduled: 'The GM moves {{name}}’s next blow to second {{second}}.',
  },
}

export type Words = Translation<typeof english>
