import { swedish as telling } from '@holmgang/rules/gard/telling/swedish'
import type { Words } from './english'

const swedish: Words = {
  ...telling,
  track: {
    guard: 'Gard',
    bodyPoints: 'KP',
  },
  choice: {
    attack: 'Anfall',
    pass: 'Avstå',
    defend: 'Försvara',
    counter: 'Kontra',
    holdFire: 'Avvakta',
    begin: 'Börja nästa omgång',
    precision: 'Precision {{points}}',
  },
  standing: {
    leads: 'initiativ',
    bouts: 'Vunna omgångar: {{won}}',
  },
  stage: {
    label: '{{name}} möter {{other}} på avståndet {{rung}}.',
    moved: 'fotarbete',
    led: 'initiativ',
    exchanged: 'hugg',
    read: '{{name}} läser {{other}}',
    ground_one: '{{count}} steg bakom',
    ground_other: '{{count}} steg bakom',
    noGround: 'Ingen mark kvar',
  },
  ladder: {
    title: 'Avstånd',
    place: 'Flytta dem till {{rung}}',
    best: 'Bäst för {{name}}',
    none: 'Mot en så stor best spelar avståndet ingen roll',
  },
  hint: {
    stay: 'Kvar på {{rung}}',
    inward: 'In till {{rung}}',
    outward: 'Ut till {{rung}}',
    reads: 'läser {{card}}',
    refill: 'fyller Gard',
    lead: {
      self: 'du leder',
      other: '{{name}} leder',
      roll: 'slå om initiativ',
      nobody: 'båda vilar',
    },
    rest: 'hämta andan: +1 Gard',
    undefended: 'utan försvar, med {{penalty}}',
    needs: 'högst {{value}}',
    noDefence: 'inget försvar på det här avståndet',
  },
  dead: {
    lamed: { why: 'Ett ben är obrukbart', help: 'bara Behåll återstår' },
    cornered: { why: 'Ingen mark bakom dig', help: 'Avancera ger den åter' },
    walled: { why: 'Ingen mark bakom dig', help: 'du måste stå kvar' },
  },
  orders: {
    about: 'Order svarar åt dig, så att en runda tar ett tryck. En kontring som inte är tillåten blir ett försvar.',
    action: 'Med initiativet',
    reaction: 'Utan initiativet',
    attack: 'Anfall alltid',
    defend: 'Försvara alltid',
    counter: 'Kontra alltid',
  },
  play: {
    openingHuge: 'Välj vapen i hemlighet. Sedan slår ni om initiativet.',
    yourWeapon: 'Ditt vapen.',
    opening: 'Välj ett kort i hemlighet. Den vars vapen passar avståndet får anfalla.',
    yourCard: 'Ditt kort.',
    youLead: 'Du har initiativet.',
    yourAnswer: 'Ditt svar.',
    weapon: 'Vapen',
    yourTarget: 'Ditt mål.',
    precision: 'Precision',
    lastCards: '{{name}}: senaste fem',
    boutWon: '{{outcome}} i omgång {{bout}}',
    nextBout: 'Omgång {{bout}} börjar strax.',
    pressOnAbout:
      'Kör på upprepar dina senaste val tills avståndet eller initiativet ändras, en Gard brister eller någon såras.',
  },
  wish: {
    join: 'ta sig an {{name}}',
  },
  roll: {
    movement: 'Fotarbete',
    lead: 'Initiativ',
    attack: 'Anfall',
    defence: 'Försvar',
    damage: 'Skada',
    location: 'Träffområde',
  },
  style: {
    steady: 'Stadig',
    fierce: 'Vild',
    wary: 'Vaksam',
    random: 'Slumpad',
    master: 'Mästare',
    novice: 'Nybörjare',
    adept: 'Van',
  },
}

export default swedish
