import type { Translation } from '@holmgang/rules/engine'
import { english as telling } from '@holmgang/rules/gard/english'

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
    begin: 'Begin the next bout',
    precision: 'Precision {{points}}',
  },
  standing: {
    leads: 'leads',
    bouts: 'Bouts won: {{won}}',
  },
  stage: {
    label: '{{name}} faces {{other}} at {{rung}} distance.',
    moved: '{{name}}’s footwork',
    led: '{{name}}, for the lead',
    perfect: 'A perfect hit',
    open: 'An open roll',
    broken: 'Guard broken',
    disabled: 'It gives out',
    firstBlood: 'First blood',
    read: '{{name}} reads {{other}}',
    readWith: '{{card}} against {{other}}.',
    ground_one: '{{count}} step behind',
    ground_other: '{{count}} steps behind',
    noGround: 'No ground left',
  },
  ladder: {
    title: 'Distance',
    place: 'Move them to {{rung}}',
    best: 'Best for {{name}}',
    none: 'Against a beast this large, distance does not matter',
  },
  hint: {
    stay: 'Stay at {{rung}}',
    inward: 'In to {{rung}}',
    outward: 'Out to {{rung}}',
    reads: 'reads {{card}}',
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
  dead: {
    lamed: { why: 'A leg is gone', help: 'only Hold is left' },
    cornered: { why: 'No ground behind you', help: 'Advance wins it back' },
    walled: { why: 'No ground behind you', help: 'you must stand' },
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
    lastCards: '{{name}}’s last five',
    boutWon: '{{outcome}} bout {{bout}}',
    nextBout: 'Bout {{bout}} begins in a moment.',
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
