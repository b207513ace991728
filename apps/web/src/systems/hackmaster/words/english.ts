import type { Translation } from '@holmgang/rules/engine'
import { english as telling } from '@holmgang/rules/hackmaster/english'

const english = {
  ...telling,
  opening: 'The clock runs from blow to blow, and the longer reach strikes first. Any player can stop it.',
  closing: 'Closing in',
  health: 'HP',
  weapon: 'Weapon',
  target: 'Target',
  call: {
    action: 'The clock waits for you.',
  },
  action: {
    'go-on': 'Fight on',
    'break-off': 'Break off',
    'back-in': 'Go back in',
    'stay-out': 'Stay out',
  },
  hint: {
    target: 'At {{name}}',
    weapon: '{{name}}, {{speed}} s',
    blow: 'strike in second {{second}}',
    opening: 'strike as soon as reach allows',
    out: 'neither strike nor be struck',
  },
  stop: {
    now: 'Stop the clock',
    toChange: 'change, or break off',
    toReturn: 'go back in',
    later: 'Stop in a coming second…',
    at: 'Stop in second {{second}}',
    callOff: 'Call it off',
  },
  timeline: {
    title: 'Coming blows',
    blow: 'strikes at {{other}} in second {{second}}',
    stop: 'stops the clock in second {{second}}',
    waits: 'waits',
  },
  note: {
    brokenOff: 'broken off',
    busy: '{{label}} until {{second}}',
    occupied: 'busy',
  },
  penetrates: 'It penetrates',
  landed: {
    body: 'Body',
    shield: 'Shield',
    miss: 'Miss',
  },
  wounds: {
    title: 'Wounds',
    none: 'No wounds.',
    of: 'A wound of',
    healsIn: 'heals in',
  },
  roll: {
    initiative: 'Initiative',
    attack: 'Attack',
    defence: 'Defence',
    damage: 'Damage',
  },
  style: {
    steady: 'Steady',
    random: 'Random',
  },
}

export type Words = Translation<typeof english>
export default english
