/** The home page. A host may serve the app under a path of their own, which the page's <base> gives. */
export const HOME = new URL(document.baseURI)

export const playPath = (code: string) => `/play/${encodeURIComponent(code)}`
export const gmPath = (table: string) => `/gm/${table}`
export const watchPath = (table: string, pass: string) => `/watch/${table}/${pass}`

/** A page's whole address, for another device to open. */
export function addressOf(path: string, origin = HOME.origin): string {
  return `${origin}${HOME.pathname}${path.slice(1)}`
}
