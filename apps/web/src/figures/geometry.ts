/** In a template it prints as SVG wants it. Angles are in degrees, and y grows downward. */
export type Point = readonly [x: number, y: number]

export const RADIAN = 180 / Math.PI

export const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value))
export const between = (from: number, to: number, share: number) => from + (to - from) * share
export const times = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => make(index))

/** Short numbers make short attributes, which the browser parses on every frame. */
export const rounded = (value: number) => Math.round(value * 100) / 100
export const point = (x: number, y: number): Point => [rounded(x), rounded(y)]

export const moved = ([x, y]: Point, right: number, down: number) => point(x + right, y + down)
export const distance = (from: Point, to: Point) => Math.hypot(to[0] - from[0], to[1] - from[1])
export const direction = (from: Point, to: Point) => Math.atan2(to[1] - from[1], to[0] - from[0]) * RADIAN

export function along(from: Point, angle: number, length: number): Point {
  return moved(from, Math.cos(angle / RADIAN) * length, Math.sin(angle / RADIAN) * length)
}

export function toward(from: Point, to: Point, share: number): Point {
  return point(between(from[0], to[0], share), between(from[1], to[1], share))
}

/** A point of a part that lies at `origin`, turned by `angle`. */
export function within(origin: Point, angle: number, x: number, y: number): Point {
  return along(along(origin, angle, x), angle + 90, y)
}

export function onCurve(from: Point, control: Point, to: Point, share: number): Point {
  return toward(toward(from, control, share), toward(control, to, share), share)
}

/** The knee or elbow of a limb with two bones of one length. `bend` runs from -1 to 1, and says to which side it gives. */
export function jointOf(root: Point, end: Point, bone: number, bend: number): Point {
  const give = Math.sqrt(Math.max(0, bone ** 2 - distance(root, end) ** 2 / 4))
  return along(toward(root, end, 0.5), direction(root, end) + 90, give * bend)
}

export function placed(at: Point, angle = 0, scale = 1): string {
  return `translate(${at})rotate(${rounded(angle)})scale(${rounded(scale)})`
}

/** Lays a bone that is drawn hanging down between two joints. It stretches a little rather than come loose. */
export function spanning(from: Point, to: Point, bone: number): string {
  return `translate(${from})rotate(${rounded(direction(from, to) - 90)})scale(1 ${rounded(distance(from, to) / bone)})`
}

export const polygon = (points: readonly Point[]) => `M${points.join(' ')}Z`

export function oval(x: number, y: number, wide: number, tall = wide): string {
  return `M${point(x - wide, y)}a${wide} ${tall} 0 1 0 ${2 * wide} 0a${wide} ${tall} 0 1 0 ${-2 * wide} 0Z`
}

/** A closed curve through the points. */
export function smooth(points: readonly Point[]): string {
  const at = (index: number) => points.at(index % points.length) as Point
  const handle = (index: number, sign: number) => {
    const [before, after] = [at(index - 1), at(index + 1)]
    return moved(at(index), (sign * (after[0] - before[0])) / 7, (sign * (after[1] - before[1])) / 7)
  }
  return `M${at(0)}${points.map((_, index) => `C${handle(index, 1)} ${handle(index + 1, -1)} ${at(index + 1)}`).join('')}Z`
}

/** A polygon with tufts along its edges. */
export function shaggy(points: readonly Point[]): string {
  return polygon(
    points.flatMap((from, index) => {
      const to = points[(index + 1) % points.length] as Point
      const tufts = Math.max(1, Math.round(distance(from, to) / 7))
      const tip = (tuft: number) => along(toward(from, to, (tuft + 0.5) / tufts), direction(from, to) - 90, 3)
      return times(tufts, (tuft) => [toward(from, to, tuft / tufts), moved(tip(tuft), -1.5, 2)]).flat()
    }),
  )
}

/** Numbers from 0 up to 1 that are the same for the same text, on every screen. */
export function seeded(text: string): () => number {
  let state = 2166136261
  for (const letter of text) state = Math.imul(state ^ (letter.codePointAt(0) ?? 0), 16777619)
  return () => {
    state = (state + 0x6d2b79f5) | 0
    const mixed = Math.imul(state ^ (state >>> 15), state | 1)
    return (Math.imul(mixed ^ (mixed >>> 13), 0x5bd1e995) >>> 0) / 2 ** 32
  }
}
