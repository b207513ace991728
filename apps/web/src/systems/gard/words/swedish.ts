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
    precision: 'Precision {{points}}',
  },
  standing: {
    leads: 'initiativ',
  },
  stage: {
    label: '{{name}} möter {{other}} på avståndet {{rung}}.',
    moved: 'fotarbete',
    led: 'initiativ',
    exchanged: 'hugg',
  },
  ladder: {
    title: 'Avstånd',
    place: 'Flytta dem till {{rung}}',
    best: 'Bäst för {{name}}',
    none: 'Mot en så stor best spelar avståndet ingen roll',
  },
  hint: {
    stay: 'kvar på {{rung}}',
    toward: 'mot {{rung}}',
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
    lamed: 'Med ett obrukbart ben återstår bara Behåll.',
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
