/** A JSON merge patch (RFC 7386): objects merge, `null` removes a key, and anything else replaces. */
export type Patch = { readonly [key: string]: unknown }

/** What turns one value into the other, or nothing if they are alike. Neither may hold a `null`. */
export function diff(before: object, after: object): Patch | undefined {
  if (before === after) return undefined
  const old = before as Patch
  const now = after as Patch
  let patch: Record<string, unknown> | undefined
  let kept = 0
  for (const key in now) {
    const is = now[key]
    if (is === undefined) continue
    const was = own(old[key])
    if (was !== undefined) kept += 1
    if (was === is) continue
    const change = isObject(was) && isObject(is) ? diff(was, is) : isAlike(was, is) ? undefined : is
    if (change !== undefined) patch = put(patch ?? {}, key, change)
  }
  // Counting an object's own keys is far quicker than looking them up in another, and few patches remove any.
  for (const key in old) if (old[key] !== undefined) kept -= 1
  if (kept < 0)
    for (const key in old)
      if (old[key] !== undefined && own(now[key]) === undefined) patch = put(patch ?? {}, key, null)
  return patch
}

/** Parts that the patch does not touch keep their identity, so screens can skip them. */
export function patched<T extends object>(before: T, patch: Patch): T {
  const after = { ...before } as Record<string, unknown>
  for (const key in patch) {
    const change = patch[key]
    const was = own(after[key])
    if (change === null) delete after[key]
    else put(after, key, isObject(change) && isObject(was) ? patched(was, change) : change)
  }
  return after as T
}

export function isAlike(one: unknown, other: unknown): boolean {
  if (one === other) return true
  if (isObject(one) && isObject(other)) return diff(one, other) === undefined
  if (!Array.isArray(one) || !Array.isArray(other)) return false
  return one.length === other.length && one.every((item, index) => isAlike(item, other[index]))
}

/** Plain assignment to `__proto__` would change the record's prototype. */
export function put(record: Record<string, unknown>, key: string, value: unknown): Record<string, unknown> {
  if (key !== '__proto__') record[key] = value
  else Object.defineProperty(record, key, { value, enumerable: true, writable: true, configurable: true })
  return record
}

/** A key such as `constructor` must not find what every object inherits. This is quicker than asking `hasOwn`. */
function own(value: unknown): unknown {
  return typeof value === 'function' || value === Object.prototype ? undefined : value
}

export function isObject(value: unknown): value is Patch {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}
