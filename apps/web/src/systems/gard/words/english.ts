import type { Translation } from '@holmgang/rules/engine/words'
import { english as telling } from '@holmgang/rules/gard/telling/english'

const english = {
  ...telling,
  track: {
    guard: 'Guard',
    bodyPoints: 'Body',
  },
  choice: {
    attack: 'Attack',
    pass: 'Pass',
    defend: 'Defend',
    counter: 'Counter',
    holdFire: 'Hold fire',
    precision: 'Precision {{points}}',
  },
  standing: {
    leads: 'leads',
  },
  stage: {
    label: '{{name}} faces {{other}} at {{rung}} distance.',
    moved: 'footwork',
    led: 'lead',
    exchanged: 'blows',
  },
  ladder: {
    title: 'Distance',
    place: 'Move them to {{rung}}',
    best: 'Best for {{name}}',
    none: 'Against a beast this large, distance does not matter',
  },
  hint: {
    stay: 'stay at {{rung}}',
    toward: 'toward {{rung}}',
    refill: 'refills Guard',
    lead: {
      self: 'you lead',
      other: '{{name}} leads',
      roll: 'roll for the lead',
      nobody: 'both rest',
    },
    rest: 'catch your breath: +1 Guard',
    undefended: 'no defence, at {{penalty}}',
    needs: '{{value}} or under',
    noDefence: 'no defence at this range',
  },
  orders: {
    about: 'Orders answer for you, so that a round takes one tap. A counter that is not legal becomes a defence.',
    action: 'With the lead',
    reaction: 'Without the lead',
    attack: 'Always attack',
    defend: 'Always defend',
    counter: 'Always counter',
  },
  play: {
    openingHuge: 'Name your weapon in secret. Then you both roll for the lead.',
    yourWeapon: 'Your weapon.',
    opening: 'Pick a card in secret. Whoever’s weapon suits the distance gets to strike.',
    yourCard: 'Your card.',
    youLead: 'You lead.',
    yourAnswer: 'Your answer.',
    weapon: 'Weapon',
    yourTarget: 'Your target.',
    precision: 'Precision',
    lamed: 'With a leg gone, only Hold is left.',
    pressOnAbout:
      'Press on repeats your last choices until the distance or the lead changes, a Guard breaks or someone is wounded.',
  },
  wish: {
    join: 'take on {{name}}',
  },
  roll: {
    movement: 'Footwork',
    lead: 'The lead',
    attack: 'Attack',
    defence: 'Defence',
    damage: 'Damage',
    location: 'Where it hits',
  },
  style: {
    steady: 'Steady',
    fierce: 'Fierce',
    wary: 'Wary',
    random: 'Random',
    master: 'Master',
    novice: 'Novice',
    adept: 'Adept',
  },
}

export type Words = Translation<typeof english>
export default english
