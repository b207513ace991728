import type { Words } from './english'

const swedish: Words = {
  attacks: '{{name}} anfaller',
  defends: '{{name}} försvarar',
  counters: '{{name}} kontrar',
  rollsAgain: '{{name}} slår igen',
  needs: 'behöver högst {{needs}}',
  verdict: { hit: 'Träff', wide: 'Miss', stopped: 'Stoppad', held: 'Värjer sig', late: 'För sent', wins: 'Vinner' },
  fate: { out: '{{name}} faller', dead: '{{name}} stupar', yielded: '{{name}} ger sig', fled: '{{name}} flyr' },
  arrives: { heroes: 'kommer hjältarna till hjälp', enemies: 'sluter upp med fienderna' },
  others: 'och {{count}} till',
  best: {
    title: 'Höjdpunkter',
    blow: 'Den hårdaste träffen',
    blowText: '{{name}} gör {{points}} i skada på {{other}}.',
    chain: '{{name}} slår {{faces}}.',
    against: '{{name}} mot {{other}}.',
  },
  versus: 'MOT',
  standing: '{{count}} av {{all}} står',
  lobby: { scan: 'Skanna för att spela', code: 'eller skriv koden på' },
}

export default swedish
