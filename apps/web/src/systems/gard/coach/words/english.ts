import type { Translation } from '@holmgang/rules/engine'

const english = {
  chance: 'Chance of winning',
  working: 'Going through the fight',
  noRounds: 'No round was played, so there is nothing to review.',
  whose: 'Whose review',
  guessed: '{{name}}’s numbers are hidden from you, so the review takes the two to be equally good.',
  points_one: '{{points}} point',
  points_other: '{{points}} points',
  round: 'Round {{round}}',
  boutAndRound: 'Bout {{bout}}, round {{round}}',
  graph: {
    title: 'Your chance of winning',
    choices: 'Choices and guesses',
    dice: 'Dice',
    before: 'Before',
    rounds: 'Round by round',
    about:
      'The chance is that of two masters who take over from there. The choices and guesses are both fighters’. A point is one in a hundred.',
  },
  mistakes: {
    title: 'Your costliest choices',
    none: 'None. A sound choice can still be a wrong guess, and cost you the round.',
    onlyHabits: 'No single choice was a mistake, but a habit can be read. Yours are below.',
    what: 'You chose {{made}}, and {{better}} was better.',
    withWeapon: '{{card}} with the {{weapon}}',
    retry: 'Try it again',
    orders: 'Orders make such choices for you. Set them to “Ask me” to make your own.',
  },
  why: {
    attack: 'You had the lead, and {{name}} had {{foe}} Guard. Resting gave away a blow worth more.',
    pass: 'An attack lays you open to a counter, and with {{own}} Guard against {{foe}} you could not afford one.',
    defend: 'A counter gives up your defence, and with {{own}} Guard against {{foe}} the trade favoured {{name}}.',
    counter: 'With {{own}} Guard against {{foe}}, trading blows favoured you, and {{name}} would have had no defence.',
    defendPass: '{{name}} had passed, and with {{own}} Guard the rest was worth more to you than a blow.',
    counterPass: '{{name}} had passed, so a counter was a free blow.',
    read: 'Sound play for {{name}} here is {{card}} {{chance}} of the time, and that reads your card.',
    reading: 'Sound play for {{name}} here is {{card}} {{chance}} of the time, and you could have read it.',
    leading: 'It would have raised your chance of the lead from {{made}} to {{better}}.',
    led: 'It would have cut {{name}}’s chance of the lead from {{made}} to {{better}}.',
    refill: 'It would have raised your chance of reaching Free, which refills your Guard, from {{made}} to {{better}}.',
    ground: 'It would have left you a step of ground to retreat on.',
    distance: 'It leads most often to {{better}}, which suits you better from there on than {{made}}.',
    weapon: 'That weapon does more at the distances that the cards could lead to.',
    later: 'It does better against the cards that {{name}} should play here.',
  },
  habits: {
    title: 'Your habits',
    none: 'None that stands out from chance.',
    played: { advance: 'Advanced', hold: 'Held', retreat: 'Retreated' },
    often: '{{times}} times out of {{outOf}}',
    always: 'all {{outOf}} times',
    favourite: 'Where you could, you {{played}} {{share}}.',
    afterRead: 'After being read, you {{played}} {{share}}.',
    afterReading: 'After reading {{name}}, you {{played}} {{share}}.',
    repeat: 'You played your last card again {{share}}.',
    copy: 'You played {{name}}’s last card {{share}}.',
    answer: 'You played what would have read {{name}}’s last card {{share}}.',
  },
}

export type Words = Translation<typeof english>
export default english
