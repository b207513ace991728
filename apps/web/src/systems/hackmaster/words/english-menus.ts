import type { Translation } from '@holmgang/rules/engine'

const english = {
  sheet: {
    attackBonus: 'Attack bonus',
    defenceBonus: 'Defence bonus',
    damageBonus: 'Damage bonus',
    initiative: 'Initiative',
    strength: 'Strength',
    badStrength: 'Write it like 14 or 14/32.',
    reduction: 'Armour soaks',
    defence: 'Armour on defence',
    shield: 'Shield',
    soaks: '{{size}}, soaks {{points}}',
    weapons: 'Weapons',
    feet: '{{reach}} ft',
  },
  shield: {
    none: 'None',
    small: 'Small',
    medium: 'Medium',
    large: 'Large',
  },
  arms: {
    number: 'Weapon {{number}}',
    reach: 'Reach in feet',
    speed: 'Speed',
    shieldDamage: 'On a shield',
    same: 'the same',
    another: 'Another weapon',
    twin: 'Two weapons have this name.',
    needed: 'A fighter needs a weapon, if only a fist.',
  },
  wound: {
    number: 'Wound {{number}}',
    named: 'the wound of {{points}}',
    days: 'Wound, gone in {{days}}',
    add: 'Add a wound',
  },
  gm: {
    stopFor: 'Stop the clock for…',
    nextBlow: 'Next blow in second',
    brokenOff: 'Has broken off',
    seconds: 'Busy for seconds',
    doing: 'Doing what',
    makeBusy: 'Make busy',
  },
}

export type MenuWords = Translation<typeof english>
export default english
