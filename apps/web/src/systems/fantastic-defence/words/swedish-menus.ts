import type { MenuWords } from './english-menus'

const swedish: MenuWords = {
  sheet: {
    hero: 'En hjälte, vars naturliga 20:or räknas',
    hitPoints: 'Träffpoäng',
    wounds: 'Förlorade träffpoäng',
    armourClass: 'Rustningsklass',
    shortClass: 'RK',
    level: 'Nivå eller Hit Dice',
    dexterityBonus: 'Smidighetsbonus',
    initiative: 'Initiativ',
    wisdomBonus: 'Visdomsbonus',
    intimidate: 'Skrämma',
    diplomacy: 'Diplomati',
    attacks: 'Ett fullt anfall',
    sword: 'Långsvärd',
  },
  attack: {
    number: 'Anfall {{number}}',
    bonus: 'Bonus',
    threat: 'Hot från',
    multiplier: 'Kritisk ×',
    alone: 'Bonus ensamt',
    add: 'Lägg till ett anfall',
    tooMany: 'För mycket att slå vid en kritisk träff.',
  },
  statBlock: {
    paste: 'Klistra in ett statblock för 3.5',
    about: 'Träffpoäng, initiativ, rustningsklass och anfall fyller i formuläret. Pathfinders layout går också bra.',
    choose: 'Texten har {{count}} varelser. Fyll i',
    unnamed: 'Varelse {{number}}',
    read: 'Formuläret är ifyllt. Kontrollera det innan du sparar.',
    missing: 'Kunde inte läsa {{lines}}. Fyll i det för hand.',
    leftOut: 'Utelämnat: {{parts}}.',
  },
  gm: {
    count: 'Agerar på initiativ',
    staggered: 'Ur balans',
    shaken: 'Skakad',
    exposed: 'Blottad',
    stabilise: 'Stabilisera',
  },
}

export default swedish
