import type { Frame } from '../paint'

/** An element of a drawn figure. */
export interface Shape {
  readonly attributes: Readonly<Record<string, string | undefined>>
  /** Left, top, width and height, for a shape that is shaded. */
  readonly box?: readonly [number, number, number, number] | undefined
  readonly children: readonly Shape[]
}

/** A canvas's size in pixels, the pixels to a stage unit, and how far down the ground is. */
export interface Fit {
  readonly width: number
  readonly height: number
  readonly scale: number
  readonly ground: number
}

/** What the painter is told of one stage. It answers with the stage's number, once that has figures on it. */
export type Order =
  | { readonly type: 'open'; readonly canvas: OffscreenCanvas }
  | { readonly type: 'fit'; readonly fit: Fit }
  | { readonly type: 'draw'; readonly figure: string; readonly shape: Shape }
  | { readonly type: 'move'; readonly figure: string; readonly frame: Frame; readonly rank: number }
  | { readonly type: 'remove'; readonly figure: string }
  | { readonly type: 'close' }
