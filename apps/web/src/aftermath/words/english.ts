import type { Translation } from '@holmgang/rules/engine'

const english = {
  title: 'Aftermath',
  undecided: 'The fight was broken off',
  end: 'End the aftermath',
  others: 'The rest',
  health: 'Health',
  rest_one: 'Fully rested in {{count}} day',
  rest_other: 'Fully rested in {{count}} days',
  left: '{{name}}: {{now}} of {{full}} left',
  heal: { title: 'Heal', remedy: 'With', whom: 'Whom', send: 'Roll and heal' },
  gear: {
    title: 'Hand over gear',
    what: 'What',
    to: 'To',
    armoury: 'the armoury',
    from: '{{item}}, from {{name}}',
    send: 'Hand over',
  },
  errand: {
    title: 'Since the fight',
    healed: '{{from}} uses {{remedy}}, and {{to}} gets {{points}} back.',
    failed: '{{from}} uses {{remedy}} on {{to}}, and it fails.',
    handed: '{{to}} gets {{item}} from {{from}}.',
    stocked: '{{to}} gets {{item}}.',
  },
  change: {
    title: 'Change {{name}}',
    about: 'Saving sends the change to the GM, who must accept it.',
    sent: 'The GM has been asked to accept the change to {{name}}.',
    declined: 'The GM declined the change to {{name}}.',
    asks: 'A change to {{name}}',
    none: 'Nothing differs.',
    look: 'The look is changed.',
    becomes: 'becomes',
    accept: 'Accept',
    readAbout: 'Saving accepts the change, with any that you make.',
    yes: 'yes',
  },
}

export type Words = Translation<typeof english>
export default english
