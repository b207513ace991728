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
    about: 'This table’s own gear. It is offered on every sheet, and a roster can give it by name.',
    empty: 'None yet.',
    twin: 'The armoury has one by this name. Give this one another.',
    tryIt: 'Try it in the lab',
    tryNamed: 'Try it in the lab: {{name}}',
    trial: 'A plain fighter who has it meets a plain swordsman who has not.',
    changed: 'Sheets that have it already keep it as it was.',
    removeWarning: 'It leaves the armoury. Sheets that have it keep it.',
  },
  pack: {
    exportAbout: 'A pack is one file that another table can import. Its fighters go without their wounds.',
    importAbout:
      'A pack holds gear, fighters, encounters and presets from another table. You see them before they come in.',
    nothing: 'There is nothing to pack yet. Add a fighter, some gear, an encounter or a preset first.',
    part: { gear: 'Gear', encounters: 'Encounters', fighters: 'Fighters', presets: 'Presets' },
    all: 'All',
    allOf: 'All: {{part}}',
    brought: 'in an encounter',
    notes: 'With my secret notes on the fighters',
    save_one: 'Export {{count}} thing',
    save_other: 'Export {{count}} things',
    empty: 'The pack is empty.',
    otherSystem: 'This pack is for the rules “{{system}}”. Pick those rules for the table, and import it again.',
    fate: { new: 'new', keep: 'yours is kept', replace: 'replaces yours' },
    more: 'And {{count}} more.',
    known_one: '{{name}} is at this table already',
    known_other: '{{count}} of them are at this table already, such as {{name}}',
    namesakes: { keep: 'Keep mine', replace: 'Replace' },
    bring_one: 'Import {{count}} thing',
    bring_other: 'Import {{count}} things',
    nothingNew: 'Nothing new',
    done: 'The pack is imported.',
  },
}

export type Words = Translation<typeof english>
export default english
