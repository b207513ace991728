import type { Translation } from '@holmgang/rules/engine'
import { english as telling } from '@holmgang/rules/got/english'

const english = {
  ...telling,
  opening: 'One roll, and then you tell what happens. Anyone may post at any time.',
  latestResult: 'Latest result',
  noPosts: 'First post',
  score: 'score {{score}}',
  lethal: 'means to kill',
  call: {
    opponents: 'Your post, when you like.',
    risk: 'This could be your death.',
    telling: 'Tell what happens.',
  },
  attempt: {
    opponents: 'Opponents',
    checklist: 'Modifiers',
    other: 'Weapon and other modifiers',
    more: 'Other',
    some: 'Other · {{count}}',
    choose: 'Choose an opponent',
    roll: 'Roll d20 {{bonus}}',
  },
  tick: {
    asleep: 'They sleep',
    agony: 'They lie in agony',
    behind: 'Unseen from behind',
    engaged: 'They fight another',
    afar: 'A shot from afar',
  },
  chances: {
    title: 'Your chances',
    death: '{{chance}} death',
    bands: 'The bands',
    equal: 'against an equal',
    safe: 'no risk of death',
  },
  risk: {
    take: { title: 'Roll the d6', hint: '{{kills}} or under is death' },
    decline: { title: 'Do not roll', hint: 'live, with the wounds' },
  },
  telling: {
    outcome: 'Your choice',
    felled: 'Who else falls',
    falls: '{{name}} falls too',
    words: 'Your telling',
    prompt: 'Tell it in your own words. You may swap the result for another of the same weight.',
    harm: 'Lasting harm',
    skip: 'Skip the telling',
    post: 'Post',
  },
  posts: {
    title: 'Posts',
    none: 'No posts yet.',
    untold: 'Read the posts.',
    copyOwn: 'Copy your last post for the forum',
    copied: 'The post is copied.',
    byHand: 'Copy this by hand',
  },
  roll: {
    roll: 'Your post',
    death: 'Life or death',
  },
  style: {
    steady: 'Steady',
    bold: 'Bold',
    random: 'Random',
  },
}

export type Words = Translation<typeof english>
export default english
