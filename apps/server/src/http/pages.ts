import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import express, { type Request, type Response, type Router } from 'express'
import type { Config } from '../config'

export const PAGES = [
  '/',
  '/play',
  '/play/:code',
  '/gm/:table',
  '/watch/:table/:pass',
  '/overlay/:table/:pass',
  '/replay/:table/:who/:fight',
  '/challenge',
  '/practise',
]

/** Every page is the same file. A browser gets it at a wrong address too, and the app then says so. */
export function servePages(
  webDir: string,
  { basePath, publicOrigin }: Pick<Config, 'basePath' | 'publicOrigin'>,
): Router {
  // It names the assets of this release, so a browser must ask each time whether it has changed.
  async function send(request: Request, response: Response): Promise<void> {
    const page = await readFile(join(webDir, 'index.html'), 'utf8')
    // Whatever draws a link's preview takes no notice of <base>, and wants the picture's whole address.
    const home = (publicOrigin ?? originOf(request)) + basePath
    const placed = page
      .replace('<base href="/"', `<base href="${basePath}"`)
      .replace('property="og:image" content="', (start) => start + home)
    response.set('Cache-Control', 'no-cache').send(placed)
  }

  return express
    .Router()
    .get(PAGES, send)
    .get(
      ['/manifest.webmanifest', '/icons/:icon'],
      express.static(webDir, { maxAge: '1d', index: false, redirect: false }),
    )
    .use((request, response, next) =>
      request.method === 'GET' && request.get('accept')?.includes('text/html')
        ? send(request, response.status(404))
        : next(),
    )
}

/** The host is the sender's word and goes into the page, so one that is no plain name or address is left out. */
function originOf({ protocol, host }: Request): string {
  const origin = `${protocol}://${host}`
  return /^https?:\/\/[\w.:[\]-]+$/.test(origin) ? origin : ''
}
