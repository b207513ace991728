import type { Words } from './english'

const swedish: Words = {
  dice: {
    count: 'Antal tärningar',
    sides: 'Slags tärningar',
    bonus: 'Läggs till tärningarna',
    open: 'Öppet slag',
    sided_one: '{{sides}}sidig tärning',
    sided_other: '{{sides}}sidiga tärningar',
    side: { d2: 'två', d3: 'tre', d4: 'fyr', d6: 'sex', d8: 'åtta', d10: 'tio', d12: 'tolv', d20: 'tjugo' },
    plus: 'plus {{bonus}}',
    minus: 'minus {{bonus}}',
    once: 'slås en gång',
    again: 'igen på {{face}}',
    againFrom: 'igen på {{face}}+',
    typed: 'eller skrivet',
  },
  armoury: {
    title: 'Rustkammare',
    about: 'Bordets egen utrustning. Den erbjuds på varje formulär, och en lista över kämpar kan ange den med namn.',
    noGear: 'De här reglerna har ingen rustkammare. Utrustningen skrivs på varje formulär.',
    empty: 'Inget än.',
    twin: 'Rustkammaren har redan något med det namnet. Välj ett annat.',
    tryIt: 'Pröva i labbet',
    tryNamed: 'Pröva i labbet: {{name}}',
    trial: 'En vanlig kämpe som har den möter en vanlig svärdskämpe som inte har den.',
    changed: 'Formulär som redan har den behåller den som den var.',
    removeWarning: 'Den tas bort ur rustkammaren. Formulär som har den behåller den.',
  },
}

export default swedish
