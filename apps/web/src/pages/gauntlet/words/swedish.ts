import type { Words } from './english'

const swedish: Words = {
  title: 'Gatloppet',
  opponents: 'Motståndare',
  place: '{{place}} av {{all}}',
  score: 'Vunna {{wins}}, förlorade {{losses}}',
  tile: { open: '{{place}}. {{title}}', beaten: '{{place}}. {{title}}, besegrad', locked: '{{place}}. Inte nådd än' },
  scene: '{{name}} möter {{others}}.',
  hint: 'Ryktet säger',
  habit: 'Vanan',
  fight: 'Slåss',
  fightAgain: 'Slåss igen',
  change: 'Byt duellant',
  changeFrom: '{{name}}. Byt duellant',
  choose: 'Välj {{name}}',
  onward: 'Vidare',
  tryAgain: 'Försök igen',
  finished: 'Du har klarat gatloppet',
  watching: 'Du tittar på. Ingen strid har börjat.',
}

export default swedish
