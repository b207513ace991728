export interface Gauge {
  readonly now: number
  readonly full: number
}

/** A veiled fighter's bar. It is rounded up, so that it is empty only when it truly is. */
export function inFifths({ now, full }: Gauge): Gauge {
  return { now: now > 0 ? Math.ceil((now * 5) / full) : 0, full: 5 }
}
