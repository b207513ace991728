import type { Translation } from '@holmgang/rules/engine'

const english = {
  attacks: '{{name}} attacks',
  defends: '{{name}} defends',
  counters: '{{name}} counters',
  rollsAgain: '{{name}} rolls again',
  needs: 'needs {{needs}} or under',
  verdict: { hit: 'A hit', wide: 'Wide', stopped: 'Stopped', held: 'Holds', late: 'Too late', wins: 'Wins' },
  fate: { out: '{{name}} falls', dead: '{{name}} is slain', yielded: '{{name}} yields', fled: '{{name}} flees' },
  arrives: { heroes: 'comes to the heroes’ aid', enemies: 'joins the enemies' },
  others: 'and {{count}} more',
  best: {
    title: 'Best moments',
    blow: 'The hardest blow',
    blowText: '{{name}} deals {{points}} to {{other}}.',
    chain: '{{name}} rolls {{faces}}.',
    against: '{{name}} against {{other}}.',
  },
  versus: 'VS',
  standing: '{{count}} of {{all}} standing',
  lobby: { scan: 'Scan to play', code: 'or type the code at' },
}

export type Words = Translation<typeof english>
export default english
