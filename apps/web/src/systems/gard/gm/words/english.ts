import type { Translation } from '@holmgang/rules/engine'

const english = {
  place: 'The place',
  places: { open: 'Open ground', bridge: 'Bridge', doorway: 'Doorway', cliff: 'Cliff edge', deadEnd: 'Dead end' },
  morale: {
    none: 'Never',
    first: 'At the first fall',
    quarter: 'At a quarter',
    half: 'At half',
    most: 'At three quarters',
  },
}

export type Words = Translation<typeof english>
export default english
