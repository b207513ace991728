import type { Translation } from '@holmgang/rules/engine'

const english = {
  title: 'The gauntlet',
  opponents: 'Opponents',
  place: '{{place}} of {{all}}',
  score: 'Won {{wins}}, lost {{losses}}',
  tile: { open: '{{place}}. {{title}}', beaten: '{{place}}. {{title}}, beaten', locked: '{{place}}. Not yet reached' },
  scene: '{{name}} faces {{others}}.',
  hint: 'Rumour has it',
  habit: 'The habit',
  fight: 'Fight',
  fightAgain: 'Fight again',
  change: 'Change duellist',
  changeFrom: '{{name}}. Change duellist',
  choose: 'Pick {{name}}',
  onward: 'Onward',
  tryAgain: 'Try again',
  finished: 'You have run the gauntlet',
  watching: 'You are watching. No fight has begun.',
}

export type Words = Translation<typeof english>
export default english
