import type { Translation } from '@holmgang/rules/engine'
import { english as telling } from '@holmgang/rules/veus/english'

const { card, track } = telling
const blow = { normal: 'Normal', powerful: 'Powerful', quick: 'Quick' }
const area = { any: 'Any', high: 'High', low: 'Low' }

const english = {
  ...telling,
  opening: 'Everyone strikes once a round. O is a weapon’s offence, and D its defence.',
  health: 'Vitals',
  stunned: 'stunned',
  givesOut: '{{part}} gives out',
  blow,
  area,
  range: { long: 'Long range', short: 'Short range' },
  field: { aim: 'Aim', target: 'Target', weapon: 'Weapon' },
  call: { card: 'Your card.', blow: 'Aim, and strike.' },
  od: {
    attack: 'their D {{theirs}} − your O {{own}}',
    defence: 'their O {{theirs}} − your D {{own}}',
    needs: 'need {{needs}}',
  },
  hint: {
    normal: '{{dice}} damage',
    blow: '{{damage}} damage, {{difficulty}} to stop',
    spent: 'no damage: the limb is at 0',
    tap: 'Tap to aim',
    now: '{{range}}, as now',
    advance: 'for short range',
    hold: 'let them choose',
    retreat: 'for long range',
  },
  body: { of: '{{name}}’s body', points: '{{now}} of {{full}}', spent: 'no points left' },
  orders: {
    card: { title: 'My card, when cards decide the range', ...card },
    blow: { title: 'My blow', ...blow },
    aim: { title: 'Where that blow is aimed', ...area, ...track },
  },
  roll: {
    initiative: 'Initiative',
    attack: 'Attack',
    defence: 'Defence',
    location: 'Hit location',
    damage: 'Damage',
    toughness: 'Toughness',
  },
  style: { steady: 'Steady', cunning: 'Cunning', random: 'Random' },
}

export type Words = Translation<typeof english>
export default english
