import type { Translation } from '@holmgang/rules/engine'

const english = {
  dice: {
    count: 'Number of dice',
    sides: 'Kind of dice',
    bonus: 'Added to the dice',
    open: 'Open roll',
    sided_one: '{{sides}}-sided die',
    sided_other: '{{sides}}-sided dice',
    side: { d2: 'two', d3: 'three', d4: 'four', d6: 'six', d8: 'eight', d10: 'ten', d12: 'twelve', d20: 'twenty' },
    plus: 'plus {{bonus}}',
    minus: 'minus {{bonus}}',
    once: 'rolled once',
    again: 'again on {{face}}',
    againFrom: 'again on {{face}}+',
    typed: 'or typed',
  },
  armoury: {
    title: 'Armoury',
    about: 'This table’s own gear. It is offered on every sheet, and a roster can give it by name.',
    noGear: 'These rules have no armoury. Their gear is written on each sheet.',
    empty: 'None yet.',
    twin: 'The armoury has one by this name. Give this one another.',
    tryIt: 'Try it in the lab',
    tryNamed: 'Try it in the lab: {{name}}',
    trial: 'A plain fighter who has it meets a plain swordsman who has not.',
    changed: 'Sheets that have it already keep it as it was.',
    removeWarning: 'It leaves the armoury. Sheets that have it keep it.',
  },
}

export type Words = Translation<typeof english>
export default english
