import type { Side } from '@holmgang/rules'
import type { WholeLook } from '@holmgang/rules/engine'
import { between } from '../geometry'

export const INK = '#17110d'
export const STEEL = '#aeb9c6'
export const BRIGHT = '#eef3f8'
export const GOLD = '#dcb765'
export const WOOD = '#b78a52'
export const LEATHER = '#5d3d25'
export const BONE = '#f3e9d0'
export const BLOOD = '#a3302a'
export const WOLF = '#7d7f88'

/** The stage is lit by fire in either theme, so these are the dark theme's. */
export const SIDE_COLOURS: Readonly<Record<Side, string>> = { heroes: '#f2b450', enemies: '#7fcab6' }

const SKINS: Readonly<Record<WholeLook['skin'], string>> = {
  pale: '#f0d2b4',
  fair: '#ebbb94',
  tan: '#d49a6c',
  brown: '#a86e46',
  dark: '#80523a',
  green: '#93ad4e',
  moss: '#97996a',
  grey: '#86999a',
}

const HAIRS: Readonly<Record<WholeLook['hairColour'], string>> = {
  black: '#382c2c',
  brown: '#6f4c33',
  red: '#c9492b',
  ginger: '#e0802f',
  blond: '#ecd48a',
  grey: '#c4c3c3',
  white: '#f1ede3',
}

const DYES: Readonly<Record<WholeLook['colour'], string>> = {
  red: '#b0382e',
  rust: '#c0682f',
  amber: '#eeb24e',
  olive: '#76894f',
  green: '#5f9a62',
  teal: '#62b8a3',
  blue: '#4673aa',
  indigo: '#4f55a6',
  purple: '#8468ad',
  brown: '#9a7648',
  grey: '#7d8999',
  black: '#4f4b57',
  white: '#e4d9bd',
}

export function mix(one: string, other: string, share: number): string {
  const channel = (at: number) => {
    const [from = 0, to = 0] = [one, other].map((colour) => Number.parseInt(colour.slice(at, at + 2), 16))
    return Math.round(between(from, to, share))
      .toString(16)
      .padStart(2, '0')
  }
  return `#${channel(1)}${channel(3)}${channel(5)}`
}

export const darker = (colour: string, share = 0.3) => mix(colour, '#22121a', share)
export const lighter = (colour: string, share = 0.25) => mix(colour, '#fff4d8', share)

export interface Colours {
  readonly skin: string
  readonly hair: string
  readonly cloth: string
  readonly trim: string
}

export function coloursOf({ skin, hairColour, colour, trim }: WholeLook): Colours {
  return {
    skin: SKINS[skin],
    hair: HAIRS[hairColour],
    cloth: DYES[colour],
    trim: trim === colour ? mix(DYES[trim], '#0c1c1c', 0.45) : DYES[trim],
  }
}
