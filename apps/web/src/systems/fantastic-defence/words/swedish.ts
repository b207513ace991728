import { swedish as telling } from '@holmgang/rules/fantastic-defence/swedish'
import type { Words } from './english'

const swedish: Words = {
  ...telling,
  opening: 'Först slås initiativ. Den som anfalls slår sitt eget försvar.',
  health: 'TP',
  critical: 'En kritisk träff',
  weapon: 'Vapen',
  target: 'Mål',
  against: 'Mot {{name}}',
  call: {
    action: 'Din tur.',
    target: 'Ditt nästa mål.',
    benefit: 'Välj en av sex.',
  },
  action: {
    attack: 'Anfall',
    'full-attack': 'Fullt anfall',
    other: 'Annat',
  },
  hint: {
    attack: '{{attack}}, och en förflyttning',
    full: '{{bonuses}}, utan förflyttning',
    other: 'SL avgör',
    oneAction: 'en förflyttning eller en standardhandling',
    movesUp: 'Obs: vinst flyttar upp fienden, till {{count}}',
  },
  benefit: {
    counter: { title: 'Motanfall', hint: 'slå genast, {{attack}}' },
    initiative: { title: 'Initiativ', hint: 'vinn med {{bonus}}: fienden faller till {{count}}' },
    stagger: { title: 'Rubba', hint: 'en förflyttning eller standardhandling nästa tur' },
    intimidate: { title: 'Skrämma', hint: 'vinn med {{bonus}}: fienden blir skakad' },
    diplomacy: { title: 'Diplomati', hint: 'nå {{needs}} med {{bonus}}: fienden slutar' },
    expose: { title: 'Blotta', hint: 'ingen smidighet i försvar nästa runda' },
  },
  ailment: {
    flatFooted: 'oförberedd',
    disabled: 'utmattad',
    dying: 'döende',
    stable: 'stabil',
    staggered: 'ur balans',
    shaken: 'skakad',
    opened: 'blottad nästa runda',
    exposed: 'blottad',
  },
  orders: {
    action: { title: 'På min tur', attack: 'Anfall alltid', 'full-attack': 'Alltid fullt anfall' },
    defence: { title: 'Mitt försvar', rolled: 'Slå åt mig' },
    confirm: { title: 'Efter en naturlig 20:a', rolled: 'Slå igen åt mig' },
  },
  roll: {
    initiative: 'Initiativ',
    attack: 'Anfall',
    defence: 'Försvar',
    confirm: 'Bekräfta 20:an',
    critical: 'Bekräfta den kritiska träffen',
    damage: 'Skada',
    intimidate: 'Skrämma',
    diplomacy: 'Diplomati',
    stabilise: 'Stabilisera, på högst 10',
  },
  style: {
    steady: 'Stadig',
    cunning: 'Listig',
    random: 'Slumpvis',
  },
}

export default swedish
