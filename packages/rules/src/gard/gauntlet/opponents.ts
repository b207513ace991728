import { type Backdrop, plainLook } from '../../engine/look'
import { LOOKS } from '../sheet/looks'
import { ready } from '../sheet/ready'
import type { Sheet } from '../sheet/sheet'
import { WEAPONS } from '../sheet/weapon'
import type { Habit } from './habits'

const { bite, broadsword, claw, handAxe, longAxe, mace, seax, shield, spear, staff } = WEAPONS

const wolf = (name: string, colour: 'grey' | 'black') =>
  ready(name, 'enemies', [8, 2, 8, 18, 1], 9, [{ ...bite, damage: '1d10' }], { look: { folk: 'wolf', colour } })

const robber = (name: string, colour: 'olive' | 'brown' | 'grey', beard: 'none' | 'wild' | 'pointed') =>
  ready(name, 'enemies', [8, 4, 7, 22, 2], 10, [{ ...handAxe, damage: '1d8' }], {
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
      ready('Gnag', 'enemies', [4, 2, 4, 14, 0], 6, [{ ...seax, damage: '1d6' }], {
        look: { folk: 'goblin', skin: 'green', clothing: 'rags' },
      }),
    ],
  },
  dwarf: {
    style: 'stand',
    backdrop: 'hall',
    sheets: [ready('Brokk', 'enemies', [10, 8, 8, 25, 3], 11, [handAxe, shield], { look: LOOKS.fredgar })],
  },
  wolves: { style: 'dart', backdrop: 'ford', sheets: [wolf('Sköll', 'grey'), wolf('Hati', 'black')] },
  troll: {
    style: 'twice',
    backdrop: 'islet',
    sheets: [
      ready('Tuss', 'enemies', [11, 4, 10, 55, 5], 11, [{ ...mace, damage: '2d6' }], {
        size: 'giant',
        look: { folk: 'troll', shapes: [{ name: mace.name, shape: 'club' }] },
      }),
    ],
  },
  elf: {
    style: 'circle',
    backdrop: 'forest',
    sheets: [ready('Alvhild', 'enemies', [13, 9, 10, 23, 1], 12, [spear], { look: LOOKS.archer })],
  },
  berserker: {
    style: 'stubborn',
    backdrop: 'hall',
    sheets: [
      ready('Berse', 'enemies', [15, 7, 11, 30, 3], 12, [longAxe], {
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
    sheets: [ready('Heid', 'enemies', [11, 17, 12, 22, 1], 14, [staff], { look: LOOKS.seeress })],
  },
  knight: {
    style: 'hindsight',
    backdrop: 'hall',
    sheets: [ready('Sigvard', 'enemies', [9, 10, 12, 29, 5], 14, [broadsword, shield], { look: LOOKS.knight })],
  },
  // G33: against a huge beast no cards are played, so this one is a giant.
  dragon: {
    style: 'third',
    backdrop: 'wasteland',
    sheets: [
      ready(
        'Fafnir',
        'enemies',
        [8, 12, 8, 140, 6],
        13,
        [
          { ...bite, damage: '2d10' },
          { ...claw, damage: '1d8' },
        ],
        {
          size: 'giant',
          look: { folk: 'dragon', colour: 'red' },
        },
      ),
    ],
  },
} as const satisfies Record<string, { style: Habit; backdrop: Backdrop; sheets: readonly Sheet[] }>

export type GauntletId = keyof typeof GAUNTLET
