import type { Translation } from '@holmgang/rules/engine/words'

const english = {
  sheet: {
    score: 'Combat score',
    suggest: 'Suggested score',
    weapon: 'Weapon',
    skill: 'Skill with it',
    lethal: 'Means to kill',
  },
  calling: {
    wizard: 'Wizard',
    thief: 'Thief or bard',
    priest: 'Priest',
    druid: 'Druid',
    paladin: 'Paladin or ranger',
    fighter: 'Fighter',
    child: 'Child, or blind',
    smallChild: 'Small child',
  },
  build: { weak: 'Weak', ordinary: 'Ordinary', strong: 'Strong' },
  skill: { specialised: 'Specialised', proficient: 'Proficient', ordinary: 'Ordinary', poor: 'Poor' },
  extra: {
    weapon: 'Skill with the weapon in hand',
    theirWeapon: 'Their skill with theirs',
    number: 'Modifier {{number}}',
    value: 'Modifier',
    reason: 'What for',
    add: 'Add a modifier',
  },
  table: {
    total: 'Total',
    band: 'Band',
    chance: 'Chance',
    supposed:
      'A veiled opponent is counted as having your score and an ordinary weapon. The roll uses their true numbers.',
  },
  means: {
    'utter-catastrophe': 'gravely wounded, senseless and at their mercy',
    catastrophe: 'at their mercy, and likely gravely wounded',
    'very-bad': 'a blunder, and you are wounded',
    bad: 'a miss, and a light wound or trouble',
    even: 'both are wounded, or neither',
    good: 'you drive them back',
    'very-good': 'a bad wound, or a broken weapon',
    excellent: 'they are at your mercy',
    fantastic: 'do as you like with them',
    bizarre: 'a feat that may fell several',
  },
  harms: {
    about: 'It goes on the sheet when you post. Harm to another fighter may first need the GM’s approval.',
    to: 'Lasting harm to {{name}}',
    example: 'A scar across the cheek',
    victim: 'Who else is harmed',
    full: 'Your sheet has no room for more harm. Ask the GM to strike some out.',
    number: 'Harm {{number}}',
    add: 'Add a harm',
  },
  card: {
    against: 'against {{others}}',
    writing: '{{name}} has yet to tell it.',
    copy: 'Copy as a forum post',
    all: 'All posts',
    empty: 'Each roll will stand here as a post, with its modifiers and its telling.',
    older: 'Older posts are in the log.',
  },
  gm: {
    attemptOf: '{{name}}’s post',
    tellingOf: '{{name}}’s telling',
    more: 'More',
    correct: 'Correct',
    correcting: 'Correct post {{number}}',
    comesTo: 'The {{face}} stands, and makes {{total}}: {{band}}.',
    approve: 'Approve',
    refuse: 'Refuse',
    waiting_one: '{{count}} harm to approve',
    waiting_other: '{{count}} harms to approve',
    heal: 'Strike out “{{text}}”',
  },
}

export type RestWords = Translation<typeof english>
export default english
