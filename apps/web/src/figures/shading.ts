// What parts are shaded with, in SVG and on a canvas alike. A stop is a place, and how dark it is there.

export const SHADOW = '34 18 26'

export const ROUND = {
  circle: { cx: 0.72, cy: 0.36, r: 0.62 },
  stops: [
    [0.97, 0],
    [1, 0.3],
  ],
} as const

export const SIDE = {
  stops: [
    [0.3, 0.3],
    [0.33, 0],
  ],
} as const

export const MAIL = {
  width: 5,
  height: 6,
  d: 'M.4 .6q2.1 2.8 4.2 0M-2.1 3.6q2.1 2.8 4.2 0M2.9 3.6q2.1 2.8 4.2 0',
  colour: '#3d4450',
  line: 0.7,
}
