import type { Words } from './english'

const swedish: Words = {
  dice: {
    count: 'Antal tärningar',
    sides: 'Tärningstyp',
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
    typed: 'eller skriv',
  },
  armoury: {
    about:
      'Bordets egen utrustning. Den går att välja på alla formulär, och i en importerad lista räcker det med namnet.',
    empty: 'Inget än.',
    twin: 'Rustkammaren har redan något med det namnet. Välj ett annat.',
    tryIt: 'Pröva i labbet',
    tryNamed: 'Pröva i labbet: {{name}}',
    trial: 'En vanlig kämpe som har den möter en vanlig svärdskämpe som inte har den.',
    changed: 'Formulär som redan har den behåller den som den var.',
    removeWarning: 'Den tas bort ur rustkammaren. Formulär som har den behåller den.',
  },
  pack: {
    exportAbout: 'Ett paket är en fil som ett annat bord kan importera. Kämparna följer med utan sina skador.',
    importAbout:
      'Ett paket innehåller utrustning, kämpar, möten och förval från ett annat bord. Du ser dem innan de tas in.',
    nothing: 'Det finns inget att packa än. Lägg först till en kämpe, utrustning, ett möte eller ett förval.',
    part: { gear: 'Utrustning', encounters: 'Möten', fighters: 'Kämpar', presets: 'Förval' },
    all: 'Alla',
    allOf: 'Alla: {{part}}',
    brought: 'ingår i ett möte',
    notes: 'Med mina hemliga anteckningar om kämparna',
    save_one: 'Exportera {{count}} sak',
    save_other: 'Exportera {{count}} saker',
    empty: 'Paketet är tomt.',
    otherSystem: 'Paketet är för reglerna ”{{system}}”. Välj de reglerna för bordet och importera det igen.',
    fate: { new: 'ny', keep: 'din behålls', replace: 'ersätter din' },
    more: 'Och {{count}} till.',
    known_one: '{{name}} finns redan vid bordet',
    known_other: '{{count}} av dem finns redan vid bordet, till exempel {{name}}',
    namesakes: { keep: 'Behåll mina', replace: 'Ersätt' },
    bring_one: 'Importera {{count}} sak',
    bring_other: 'Importera {{count}} saker',
    nothingNew: 'Inget nytt',
    done: 'Paketet är importerat.',
  },
}

export default swedish
