/** A JSON merge patch (RFC 7386): objects merge, `null` removes a key, and anything else replaces. */
export type Patch = { readonly [key: string]: unknown }

/** What turns one value into the other, or nothing if they are alike. Neither may hold a `null`. */
export function diff(before: object, after: object): Patch | undefined {
  if (before === after) return undefined
  const [old, now] = [before as Patch, after as Patch]
  const changes: [string, unknown][] = []
  for (const key in old) if (old[key] !== undefined && own(now, key) === undefined) changes.push([key, null])
  for (const key in now) {
    const [was, is] = [own(old, key), now[key]]
    const change = isObject(was) && isObject(is) ? diff(was, is) : isAlike(was, is) ? undefined : is
    if (change !== undefined) changes.push([key, change])
  }
  return changes.length > 0 ? Object.fromEntries(changes) : undefined
}

/** Parts that the patch does not touch keep their identity, so screens can skip them. */
export function patched<T extends object>(before: T, patch: Patch): T {
  const after = new Map<string, unknown>(Object.entries(before))
  for (const [key, change] of Object.entries(patch)) {
    const was = after.get(key)
    if (change === null) after.delete(key)
    else after.set(key, isObject(change) && isObject(was) ? patched(was, change) : change)
  }
  return Object.fromEntries(after) as T
}

/** A key such as `constructor` must not find what every object inherits. */
function own(record: Patch, key: string): unknown {
  return Object.hasOwn(record, key) ? record[key] : undefined
}

function isObject(value: unknown): value is Patch {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

function isAlike(one: unknown, other: unknown): boolean {
  if (one === other) return true
  if (isObject(one) && isObject(other)) return diff(one, other) === undefined
  if (!Array.isArray(one) || !Array.isArray(other)) return false
  return one.length === other.length && one.every((item, index) => isAlike(item, other[index]))
}
