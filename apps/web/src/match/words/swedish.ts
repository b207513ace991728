import type { Words } from './english'

const swedish: Words = {
  table: { practice: 'Övning', challenge: 'Utmaning från {{name}}' },
  pick: {
    title: 'Välj din duellant',
    name: 'Ditt namn',
    nameOptional: 'Ditt namn (valfritt)',
    make: 'Skapa utmaningen',
    begin: 'Börja matchen',
  },
  terms: 'Villkor',
  clock: { title: 'Klocka', none: 'Ingen klocka', seconds: '{{timer}} s per kort' },
  opponent: 'Motståndare',
  against: 'Mot {{name}}',
  strength: 'Svårighet',
  wait: {
    title: 'Utmaningen är ute',
    status: 'Väntar på att en rival skannar den…',
    qr: 'Utmaningens QR-kod',
    link: 'Utmaningslänk',
    share: 'Dela länken',
    message: 'Jag utmanar dig på envig.',
    copy: 'Kopiera länken',
    copied: 'Kopierad',
    notCopied: 'Håll på länken för att kopiera',
  },
  accept: { title: '{{name}} utmanar dig', against: 'Mot {{name}}, {{arms}}', accept: 'Anta' },
  undo: {
    asked: 'Oj',
    waiting: '{{name}} får frågan om du får ta tillbaka det senaste steget.',
    title: '{{name}} säger ”Oj”',
    about: 'Ta tillbaka det senaste steget och spela om det?',
    allow: 'Tillåt',
    refuse: 'Neka',
  },
  claim: {
    gone: '{{name}} är frånkopplad.',
    title: 'Kräv segern',
    asked: 'Du kräver segern',
    waiting: 'Den är din om inte {{name}} kommer tillbaka i tid.',
  },
  giveUp: {
    about: 'Om du ger dig vinner motståndaren hela matchen.',
    orAgain: 'Om du ger dig vinner motståndaren. Om du börjar om räknas den här inte för någon.',
    yield: 'Ge dig',
    again: 'Börja om',
  },
  result: {
    victory: 'Seger',
    defeat: 'Förlust',
    draw: 'Oavgjort',
    best: 'Din höjdpunkt:',
    matches: 'Matcher {{own}}–{{other}}',
  },
  rematch: {
    newPick: 'Välj om',
    waiting: 'Väntar på att {{name}} säger ja…',
    wanted: '{{name}} vill ha returmatch.',
    gone: '{{name}} är frånkopplad.',
  },
  watching: 'Du tittar på. {{heroes}}–{{enemies}} i matcher.',
}

export default swedish
