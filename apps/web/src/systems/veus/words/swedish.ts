import { swedish as telling } from '@holmgang/rules/veus/swedish'
import type { Words } from './english'

const { card, track } = telling
const blow = { normal: 'Vanligt', powerful: 'Kraftfullt', quick: 'Snabbt' }
const area = { any: 'Fritt', high: 'Högt', low: 'Lågt' }

const swedish: Words = {
  ...telling,
  opening: 'Alla slår en gång per runda. O är ett vapens offensiv och D dess defensiv.',
  health: 'Hälsa',
  stunned: 'omtöcknad',
  givesOut: '{{part}} ur funktion',
  blow,
  area,
  range: { long: 'Långt avstånd', short: 'Kort avstånd' },
  field: { aim: 'Sikte', target: 'Mål', weapon: 'Vapen' },
  call: { card: 'Ditt kort.', blow: 'Sikta och slå.' },
  od: {
    attack: 'deras D {{theirs}} − din O {{own}}',
    defence: 'deras O {{theirs}} − din D {{own}}',
    needs: 'högst {{needs}}',
  },
  hint: {
    normal: '{{dice}} i skada',
    blow: '{{damage}} skada, {{difficulty}} försvar',
    spent: 'ingen skada: delen är på 0',
    tap: 'Tryck för att sikta',
    now: '{{range}}, som nu',
    advance: 'mot kort',
    hold: 'låt dem välja',
    retreat: 'mot långt',
  },
  body: { of: 'Kropp: {{name}}', points: '{{now}} av {{full}}', spent: 'inga poäng kvar' },
  orders: {
    card: { title: 'Mitt kort, när kort avgör avståndet', ...card },
    blow: { title: 'Mitt slag', ...blow },
    aim: { title: 'Vart det slaget riktas', ...area, ...track },
  },
  roll: {
    initiative: 'Initiativ',
    attack: 'Anfall',
    defence: 'Försvar',
    location: 'Träffområde',
    damage: 'Skada',
    toughness: 'Tålighet',
  },
  style: { steady: 'Stadig', cunning: 'Listig', random: 'Slumpvis' },
}

export default swedish
