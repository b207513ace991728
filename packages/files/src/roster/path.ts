type Holder = Record<string, unknown>

export function valueAt(holder: unknown, path: string): unknown {
  return path.split('.').reduce((inner, key) => (inner as Holder | undefined)?.[key], holder)
}

/** Paths come from a system's columns, never from a file, so they are safe as keys. */
export function putAt(holder: Holder, path: string, value: unknown): void {
  const [key = '', ...rest] = path.split('.')
  if (rest.length === 0) {
    holder[key] = value
    return
  }
  holder[key] ??= /^\d+$/.test(rest[0] ?? '') ? [] : {}
  putAt(holder[key] as Holder, rest.join('.'), value)
}
