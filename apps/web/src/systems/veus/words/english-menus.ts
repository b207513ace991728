import type { Translation } from '@holmgang/rules/engine'

const english = {
  sheet: {
    strength: 'Strength',
    art: 'Unarmed, fights by',
    brawling: 'Brawling',
    martialArts: 'Martial Arts',
    unarmedSkill: 'Unarmed skill',
    unarmedDamage: 'Unarmed damage',
    weapons: 'Weapons, the first in hand',
    body: 'Body',
    aboutBody:
      'Each part’s points, and how many of a d100’s faces strike it when a blow is aimed anywhere, high or low.',
    points: 'Points',
    sum: 'Faces in all',
    badTable: 'The faces of each table must add up to 100.',
    usualBody: 'Back to the usual body',
    left: '{{part}}, now',
    wounded: 'wounded',
    out: 'out until healed',
  },
  weapon: {
    number: 'Weapon {{number}}',
    add: 'Add a weapon',
    skill: 'Skill',
    long: 'Long O/D',
    short: 'Short O/D',
    strength: 'Strength needed',
    initiative: 'Initiative',
    twoHanded: 'Two-handed',
    adds: 'Adds to unarmed damage',
    badValues: 'Write offence/defence, such as 15/10.',
    tooManyDice: 'With the unarmed damage, that is too many dice.',
    twice: 'Give each weapon a name of its own.',
    tooHeavy_one: 'Too heavy: {{count}} die less damage, and 1 less initiative.',
    tooHeavy_other: 'Too heavy: {{count}} dice less damage, and 1 less initiative.',
  },
  gm: {
    easier: 'Easier',
    harder: 'Harder',
    long: 'long',
    short: 'short',
    pair: '{{name}}–{{other}}: {{range}}',
    changeTo: 'Change to {{distance}}',
    against: 'Against {{name}}',
    begins: '{{name}} and {{other}} begin at',
    part: 'Body part',
    nextPart: 'Next body part',
    stunRollOf: 'Stun roll: {{name}}',
    stunRoll: 'Stun roll',
    callStun: 'Call for a stun roll',
    stunned: 'Stunned',
  },
}

export type MenuWords = Translation<typeof english>
export default english
