import type { Gauge } from '@holmgang/rules/engine'

/** A bar at each place where it changed, oldest first. */
export type Course = readonly { readonly place: number; readonly bar: Gauge }[]

export function courseOf(bars: readonly (Gauge | undefined)[]): Course {
  const course: Course[number][] = []
  for (const [place, bar] of bars.entries()) {
    const last = course.at(-1)?.bar
    if (bar && (bar.now !== last?.now || bar.full !== last.full)) course.push({ place, bar })
  }
  return course
}

/** A line of steps, in a box of 100 by 100 that a full bar fills. */
export function pathOf(course: Course, end: number): string {
  const corners = course.map(({ place, bar: { now, full } }, at) => {
    const x = (end > 0 ? (100 * place) / end : 0).toFixed(2)
    const y = (100 - 100 * (full > 0 ? Math.min(1, Math.max(0, now / full)) : 0)).toFixed(1)
    return at === 0 ? `M${x} ${y}` : `H${x}V${y}`
  })
  return `${corners.join('')}H100`
}
