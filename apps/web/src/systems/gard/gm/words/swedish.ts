import type { Words } from './english'

const swedish: Words = {
  place: 'Platsen',
  places: { open: 'Öppen mark', bridge: 'Bro', doorway: 'Dörröppning', cliff: 'Klippkant', deadEnd: 'Återvändsgränd' },
  morale: {
    none: 'Aldrig',
    first: 'Vid första fallet',
    quarter: 'Vid en fjärdedel',
    half: 'Vid hälften',
    most: 'Vid tre fjärdedelar',
  },
}

export default swedish
