const PREFIX = 'holmgang:'

/** What could not be stored, in a browser that forbids it. It lasts as long as the page. */
const unstored = new Map<string, unknown>()

// Each thing has an item of its own, so that two tabs never write over each other's keys.
export function store(name: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value))
    unstored.delete(name)
  } catch {
    unstored.set(name, value)
  }
}

export const isUnstored = (name: string) => unstored.has(name)

export function forget(name: string): void {
  unstored.delete(name)
  if (storedNames().includes(name)) localStorage.removeItem(PREFIX + name)
}

export function stored<T>(name: string): T | undefined {
  try {
    return (unstored.get(name) ?? JSON.parse(localStorage.getItem(PREFIX + name) ?? 'null') ?? undefined) as T
  } catch {
    return undefined
  }
}

export function storedNames(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []))
  } catch {
    return [...unstored.keys()]
  }
}
