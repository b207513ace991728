import { swedish as telling } from '@holmgang/rules/hackmaster/swedish'
import type { Words } from './english'

const swedish: Words = {
  ...telling,
  opening: 'Klockan går från hugg till hugg, och den som når längst hugger först. Alla spelare kan stanna den.',
  closing: 'De möts',
  health: 'TP',
  weapon: 'Vapen',
  target: 'Mål',
  call: {
    action: 'Klockan väntar på dig.',
  },
  action: {
    'go-on': 'Slåss vidare',
    'break-off': 'Dra sig ur',
    'back-in': 'Gå in igen',
    'stay-out': 'Stå utanför',
  },
  hint: {
    target: 'Mot {{name}}',
    weapon: '{{name}}, {{speed}} s',
    blow: 'hugg i sekund {{second}}',
    opening: 'hugg så snart du når fram',
    out: 'varken hugga eller huggas',
  },
  stop: {
    now: 'Stanna klockan',
    toChange: 'byt eller dra dig ur',
    toReturn: 'gå in igen',
    later: 'Stanna i en kommande sekund…',
    at: 'Stanna i sekund {{second}}',
    callOff: 'Stanna inte',
  },
  timeline: {
    title: 'Kommande hugg',
    blow: 'hugger mot {{other}} i sekund {{second}}',
    stop: 'stannar klockan i sekund {{second}}',
    waits: 'väntar',
  },
  note: {
    brokenOff: 'har dragit sig ur',
    busy: '{{label}} till {{second}}',
    occupied: 'upptagen',
  },
  penetrates: 'Genomträngande',
  landed: {
    body: 'Kropp',
    shield: 'Sköld',
    miss: 'Miss',
  },
  wounds: {
    title: 'Sår',
    none: 'Inga sår.',
    of: 'Ett sår på',
    healsIn: 'läker på',
  },
  roll: {
    initiative: 'Initiativ',
    attack: 'Anfall',
    defence: 'Försvar',
    damage: 'Skada',
  },
  style: {
    steady: 'Stadig',
    random: 'Slumpvis',
  },
}

export default swedish
