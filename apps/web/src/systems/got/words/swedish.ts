import { swedish as telling } from '@holmgang/rules/got/swedish'
import type { Words } from './english'

const swedish: Words = {
  ...telling,
  opening: 'Ett slag, och sedan berättar du vad som händer. Alla får skriva när de vill.',
  latestResult: 'Senaste utfall',
  noPosts: 'Första inlägget',
  score: 'värde {{score}}',
  lethal: 'vill döda',
  call: {
    opponents: 'Ditt inlägg, när du vill.',
    risk: 'Det här kan bli din död.',
    telling: 'Berätta vad som händer.',
  },
  attempt: {
    opponents: 'Motståndare',
    checklist: 'Modifikationer',
    other: 'Vapen och annat',
    more: 'Annat',
    some: 'Annat · {{count}}',
    choose: 'Välj en motståndare',
    roll: 'Slå T20 {{bonus}}',
  },
  tick: {
    asleep: 'De sover',
    agony: 'De ligger i plågor',
    behind: 'Osedd bakifrån',
    engaged: 'Slåss mot en annan',
    afar: 'Skott på avstånd',
  },
  chances: {
    title: 'Dina chanser',
    death: '{{chance}} dödsrisk',
    bands: 'Utfallen',
    equal: 'mot en jämbördig',
    safe: 'ingen dödsrisk',
  },
  risk: {
    take: { title: 'Slå T6', hint: '{{kills}} eller lägre är döden' },
    decline: { title: 'Slå inte', hint: 'överlev, med såren' },
  },
  telling: {
    outcome: 'Ditt val',
    felled: 'Vilka fler som faller',
    falls: '{{name}} faller också',
    words: 'Din berättelse',
    prompt: 'Berätta med egna ord. Du får byta resultatet mot ett annat som väger lika.',
    harm: 'Bestående skada',
    skip: 'Hoppa över',
    post: 'Skicka',
  },
  posts: {
    title: 'Inlägg',
    none: 'Inga inlägg än.',
    untold: 'Läs inläggen.',
    copyOwn: 'Kopiera ditt senaste inlägg till forumet',
    copied: 'Inlägget är kopierat.',
    byHand: 'Kopiera detta för hand',
  },
  roll: {
    roll: 'Ditt inlägg',
    death: 'Liv eller död',
  },
  style: {
    steady: 'Stadig',
    bold: 'Djärv',
    random: 'Slumpvis',
  },
}

export default swedish
