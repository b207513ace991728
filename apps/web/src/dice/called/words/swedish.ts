import type { Words } from './english'

const swedish: Words = {
  call: 'Slå detta',
  dice: 'Tärningar som {{name}} ska slå',
  example: 'till exempel 2T6',
  calls: 'SL ber om {{dice}}',
  roll: 'Slå {{dice}}',
  waiting: '{{name}} ska slå {{dice}}.',
  rollFor: 'Slå åt {{name}}',
  rolled: 'Du slog {{total}}',
  gmDecides: 'SL säger vad det leder till.',
  target: 'Mål',
  pick: 'Välj ett mål',
  damage: 'Skada {{total}}',
  healing: 'Läk {{total}}',
}

export default swedish
