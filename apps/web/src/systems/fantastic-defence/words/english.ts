import type { Translation } from '@holmgang/rules/engine'
import { english as telling } from '@holmgang/rules/fantastic-defence/english'

const english = {
  ...telling,
  opening: 'Initiative comes first. Whoever is attacked rolls their own defence.',
  health: 'HP',
  critical: 'A critical hit',
  weapon: 'Weapon',
  target: 'Target',
  against: 'Against {{name}}',
  call: {
    action: 'Your turn.',
    target: 'Your next target.',
    benefit: 'Pick one of six.',
  },
  action: {
    attack: 'Attack',
    'full-attack': 'Full attack',
    other: 'Other',
  },
  hint: {
    attack: '{{attack}}, and a move',
    full: '{{bonuses}}, and no move',
    other: 'the GM rules on it',
    oneAction: 'one move or one standard action',
    movesUp: 'Mind: a win moves them up, to {{count}}',
  },
  benefit: {
    counter: { title: 'Counter', hint: 'strike at once, {{attack}}' },
    initiative: { title: 'Initiative', hint: 'win at {{bonus}}, and they drop to {{count}}' },
    stagger: { title: 'Stagger', hint: 'one move or standard action next turn' },
    intimidate: { title: 'Intimidate', hint: 'win at {{bonus}}, and they are shaken' },
    diplomacy: { title: 'Diplomacy', hint: 'reach {{needs}} at {{bonus}}, and they stop' },
    expose: { title: 'Expose', hint: 'no Dexterity to defence next round' },
  },
  ailment: {
    flatFooted: 'flat-footed',
    disabled: 'disabled',
    dying: 'dying',
    stable: 'stable',
    staggered: 'staggered',
    shaken: 'shaken',
    opened: 'exposed next round',
    exposed: 'exposed',
  },
  orders: {
    action: { title: 'On my turn', attack: 'Always attack', 'full-attack': 'Always a full attack' },
    defence: { title: 'My defence', rolled: 'Roll it for me' },
    confirm: { title: 'After a natural 20', rolled: 'Roll again for me' },
  },
  roll: {
    initiative: 'Initiative',
    attack: 'Attack',
    defence: 'Defence',
    confirm: 'Confirm the 20',
    critical: 'Confirm the critical',
    damage: 'Damage',
    intimidate: 'Intimidate',
    diplomacy: 'Diplomacy',
    stabilise: 'Stabilise, on 10 or under',
  },
  style: {
    steady: 'Steady',
    cunning: 'Cunning',
    random: 'Random',
  },
}

export type Words = Translation<typeof english>
export default english
