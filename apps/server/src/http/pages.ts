import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import express, { type Request, type RequestHandler, type Response, type Router } from 'express'
import expressStaticGzip from 'express-static-gzip'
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

/** The build has compressed the assets, so serving them takes no time from the tables. */
export function serveAssets(webDir: string): RequestHandler {
  const serve = expressStaticGzip(join(webDir, 'assets'), {
    enableBrotli: true,
    orderPreference: ['br'],
    index: false,
    // An asset's name holds a hash of its content, so it never goes stale.
    serveStatic: { immutable: true, maxAge: '1y', index: false, redirect: false },
  })
  return (request, response, next) =>
    serve(request, response, (error?: unknown) => {
      // These are set before the file is sent, and must not describe the refusal that goes in its place.
      if (!response.headersSent) {
        for (const name of ['Content-Encoding', 'Content-Type', 'Cache-Control']) response.removeHeader(name)
      }
      next(error)
    })
}
