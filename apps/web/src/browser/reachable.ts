import { HOME } from './addresses'

const PROBE_EVERY_MS = 2000

let outage: Promise<void> | undefined
let end: (() => void) | undefined

export function setReachable(isReachable: boolean): void {
  if (isReachable) {
    end?.()
    outage = undefined
  } else outage ??= new Promise((resolve) => (end = resolve))
}

/** A browser may never try again for a script that it failed to fetch, so none is asked for while the server is away. */
export async function whenReachable(): Promise<void> {
  await outage
}

const fetching = new WeakMap<object, Promise<unknown>>()

/** The same promise each time for one `loader`, as React's `use` needs. */
export function fetchOnce<Part>(loader: () => Promise<Part>, ...words: (() => Promise<unknown>)[]): Promise<Part> {
  const fetchAll = async () => (await Promise.all([loader(), ...words.map((load) => load())]))[0]
  if (!fetching.has(loader)) fetching.set(loader, whenReachable().then(fetchAll))
  return fetching.get(loader) as Promise<Part>
}

/**
 * A script that was on its way when the link dropped is lost until the page is loaded again.
 * If the server answers at once, the link was not the cause, and loading again might never end.
 */
export async function reloadAfterOutage(): Promise<void> {
  if (await serverAnswers()) return
  do await new Promise((resolve) => setTimeout(resolve, PROBE_EVERY_MS))
  while (!(await serverAnswers()))
  location.reload()
}

async function serverAnswers(): Promise<boolean> {
  const response = await fetch(HOME, { method: 'HEAD', cache: 'no-store' }).catch(() => undefined)
  return !!response?.ok
}
