import type { Words } from './english'

const swedish: Words = {
  title: 'Efterspel',
  undecided: 'Striden avbröts',
  end: 'Avsluta efterspelet',
  others: 'Övriga',
  health: 'Hälsa',
  rest_one: 'Helt återställd om {{count}} dag',
  rest_other: 'Helt återställd om {{count}} dagar',
  left: '{{name}}: {{now}} av {{full}} kvar',
  heal: { title: 'Hela', remedy: 'Med', whom: 'Vem', send: 'Slå och hela' },
  gear: {
    title: 'Lämna över utrustning',
    what: 'Vad',
    to: 'Till',
    armoury: 'rustkammaren',
    from: '{{item}}, från {{name}}',
    send: 'Lämna över',
  },
  errand: {
    title: 'Efter striden',
    healed: '{{from}} använder {{remedy}}, och {{to}} får tillbaka {{points}}.',
    failed: '{{from}} använder {{remedy}} på {{to}}, men det misslyckas.',
    handed: '{{to}} får {{item}} av {{from}}.',
    stocked: '{{to}} får {{item}}.',
  },
  change: {
    title: 'Ändra {{name}}',
    about: 'När du sparar skickas ändringen till SL, som måste godkänna den.',
    sent: 'Ändringen av {{name}} väntar på SL.',
    declined: 'SL avslog ändringen av {{name}}.',
    asks: 'En ändring av {{name}}',
    none: 'Inget är ändrat.',
    look: 'Utseendet är ändrat.',
    becomes: 'blir',
    accept: 'Godkänn',
    readAbout: 'När du sparar godkänns ändringen, med det som du själv ändrar.',
    yes: 'ja',
  },
}

export default swedish
