/** The home page. A host may serve the app under a path of their own, which the page's <base> gives. */
export const HOME = new URL(document.baseURI)

export const playPath = (code: string) => `/play/${encodeURIComponent(code)}`
export const gmPath = (table: string) => `/gm/${table}`
export const watchPath = (table: string, pass: string) => `/watch/${table}/${pass}`
export const overlayPath = (table: string, pass: string) => `/overlay/${table}/${pass}`

/** A page's whole address, for another device to open. */
export function addressOf(path: string, origin = HOME.origin): string {
  return `${origin}${HOME.pathname}${path.slice(1)}`
}

/** The server cannot tell an address typed without the base path from one that a proxy took it off, so it serves both. */
export function moveUnderHome(): void {
  const { pathname, search, hash } = location
  if (pathname.startsWith(HOME.pathname)) return
  const path = `${pathname}/` === HOME.pathname ? '/' : pathname
  history.replaceState(history.state, '', addressOf(path) + search + hash)
}
