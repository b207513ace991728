import { type Backdrop, plainLook } from '../../engine/look'
import { LOOKS } from '../sheet/looks'
import { ready } from '../sheet/ready'
import type { Sheet } from '../sheet/sheet'
import { WEAPONS } from '../sheet/weapon'
import type { Habit } from './habits'

const { bite, broadsword, handAxe, longAxe, mace, seax, shield, spear, staff } = WEAPONS

const wolf = (name: string, colour: 'grey' | 'black') =>
  ready(name, 'enemies', [9, 2, 8, 18, 1], 10, [{ ...bite, damage: '1d10' }], { look: { folk: 'wolf', colour } })

const robber = (name: string, colour: 'olive' | 'brown' | 'grey', beard: 'none' | 'wild' | 'pointed') =>
  ready(name, 'enemies', [7, 4, 7, 22, 1], 10, [{ ...handAxe, damage: '1d8' }], {
    look: plainLook(['lithe', 'rugged', 'tan'], ['short', 'brown'], ['jerkin', colour, 'black'], {
      headgear: 'hood',
      beard,
    }),
  })

/**
 * The gauntlet's ten, in order. They are ours, and are tuned for the duellists on Holmgang terms,
 * so run `npm run bench:gauntlet` after any change to either.
 */
export const GAUNTLET = {
  goblin: {
    style: 'rush',
    backdrop: 'forest',
    sheets: [
      ready('Gnag', 'enemies', [6, 3, 5, 14, 0], 7, [{ ...seax, damage: '1d6' }], {
        look: { folk: 'goblin', skin: 'green', clothing: 'rags' },
      }),
    ],
  },
  dwarf: {
    style: 'stand',
    backdrop: 'ford',
    sheets: [ready('Brokk', 'enemies', [8, 7, 8, 25, 2], 11, [handAxe, shield], { look: LOOKS.fredgar })],
  },
  wolves: { style: 'dart', backdrop: 'forest', sheets: [wolf('Sköll', 'grey'), wolf('Hati', 'black')] },
  troll: {
    style: 'twice',
    backdrop: 'wasteland',
    sheets: [
      ready('Tuss', 'enemies', [10, 4, 8, 55, 4], 9, [{ ...mace, damage: '2d6' }], {
        size: 'giant',
        look: { folk: 'troll', shapes: [{ name: mace.name, shape: 'club' }] },
      }),
    ],
  },
  elf: {
    style: 'circle',
    backdrop: 'islet',
    sheets: [ready('Alvhild', 'enemies', [13, 9, 10, 23, 1], 12, [spear], { look: LOOKS.archer })],
  },
  berserker: {
    style: 'temper',
    backdrop: 'hall',
    sheets: [
      ready('Berse', 'enemies', [14, 7, 11, 30, 2], 11, [longAxe], {
        look: plainLook(['huge', 'rugged', 'grey'], ['mohawk', 'red'], ['bare', 'black', 'red'], {
          folk: 'halfTroll',
          marks: 'paint',
          armour: 'none',
        }),
      }),
    ],
  },
  robbers: {
    style: 'queue',
    backdrop: 'ford',
    sheets: [robber('Kol', 'olive', 'wild'), robber('Krok', 'brown', 'none'), robber('Kåre', 'grey', 'pointed')],
  },
  seeress: {
    style: 'mirror',
    backdrop: 'islet',
    sheets: [ready('Heid', 'enemies', [12, 18, 12, 22, 1], 14, [staff], { look: LOOKS.seeress })],
  },
  knight: {
    style: 'hindsight',
    backdrop: 'hall',
    sheets: [ready('Sigvard', 'enemies', [9, 10, 13, 29, 5], 14, [broadsword, shield], { look: LOOKS.knight })],
  },
  // G33: against a huge beast no cards are played, so this one is a giant.
  dragon: {
    style: 'third',
    backdrop: 'wasteland',
    sheets: [
      ready('Fafnir', 'enemies', [8, 14, 10, 140, 4], 12, [{ ...bite, damage: '2d8' }], {
        size: 'giant',
        look: { folk: 'dragon', colour: 'red' },
      }),
    ],
  },
} as const satisfies Record<string, { style: Habit; backdrop: Backdrop; sheets: readonly Sheet[] }>

export type GauntletId = keyof typeof GAUNTLET
