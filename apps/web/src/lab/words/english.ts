import type { Translation } from '@holmgang/rules/engine'

const english = {
  view: { title: 'What to try', fight: 'Will this kill my players?', weapons: 'Weapon against weapon' },
  caveat:
    'Autopilots are not players: they never flee, yield or think of something clever, and their style can decide a fight, so try more than one. ± is in percentage points, holds 19 times in 20, and covers only the luck of the dice.',
  missing: 'The lab could not fetch the fight. Check the connection, and open it again.',
  cannotStart: 'Change who fights, and try again.',
  fights: 'Fights',
  style: 'Style',
  mixed: 'Mixed',
  styleOf: '{{name}}’s style',
  styleOfAll: { heroes: 'Style for all heroes', enemies: 'Style for all enemies' },
  falls: 'Falls',
  dies: 'dies {{chance}}',
  from: { title: 'From', now: 'Where it stands', start: 'The start' },
  reserve: { title: 'The reserve', waits: 'Stays out', joins: 'Joins at once' },
  run: {
    title: 'Fights played',
    starting: 'Starting…',
    running: '{{done}} of {{total}} fights',
    done: '{{done}} fights played',
    cancelled: 'Cancelled after {{done}}',
    failed: 'The lab stopped. Run again, or reload the page.',
    cancel: 'Cancel',
    again: 'Run again',
  },
  chances: {
    title: 'Each side’s chance',
    heroFalls: 'At least one hero falls: {{chance}}',
    draws: 'A draw: {{chance}}',
    noDraws: 'No draws',
    unfinished_one: '(one never ended)',
    unfinished_other: '({{fights}} never ended)',
  },
  length: {
    title: 'How long it lasts',
    summary: 'Half the fights that end are over within {{median}}, and nine in ten within {{mostBy}}.',
    chart: 'A histogram of the fights by length, from {{shortest}} to {{longest}}. The table below has its figures.',
    half: 'half are over',
    asTable: 'As a table',
    never: 'No fight has ended. Try other styles: it may be that nobody attacks, or that nobody can be hurt.',
  },
  unit: {
    rounds_one: '{{count}} round',
    rounds_other: '{{count}} rounds',
    seconds_one: '{{count}} second',
    seconds_other: '{{count}} seconds',
    posts_one: '{{count}} post',
    posts_other: '{{count}} posts',
  },
  axis: { rounds: 'Rounds', seconds: 'Seconds', posts: 'Posts' },
  verdict: {
    title: 'Verdict',
    open: 'Too close to tell',
    openWhy: 'So far, no weapon clearly beats another.',
    best: '{{name}} is best',
    bestWhy: 'It clearly beats every other weapon.',
    none: 'No weapon is best',
    noneWhy: 'Each is clearly beaten by another.',
    shared: 'No weapon clearly beats all the others',
    sharedWhy: 'Unbeaten so far: {{names}}.',
  },
  prices: {
    title: 'Duels won, by price',
    buys: '● Worth their price, since they clearly win more than anything cheaper: {{names}}.',
    chart: 'Each weapon’s share of duels won, plotted against its price. The table below has the figures.',
  },
  weapons: {
    duels: 'Duels for each pair',
    table: 'Head to head',
    tableAbout: 'How often each row beats each numbered column. ▲ is a clear win, and ▼ a clear loss.',
    weapon: 'Weapon',
    price: 'Price',
    wins: 'Wins',
    score: '{{wins}} won, {{losses}} lost, {{draws}} drawn',
    clearly: { wins: 'a clear win', loses: 'a clear loss' },
    method:
      'The same plain fighter holds each weapon, equally skilled, under this fight’s settings. Weapons that its fighters carry are tried too.',
  },
}

export type Words = Translation<typeof english>
export default english
