import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import express, { type Response, type Router } from 'express'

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
export function servePages(webDir: string, basePath: string): Router {
  // It names the assets of this release, so a browser must ask each time whether it has changed.
  async function send(response: Response): Promise<void> {
    const page = await readFile(join(webDir, 'index.html'), 'utf8')
    response.set('Cache-Control', 'no-cache').send(page.replace('<base href="/"', `<base href="${basePath}"`))
  }

  return express
    .Router()
    .get(PAGES, (_, response) => send(response))
    .use((request, response, next) =>
      request.method === 'GET' && request.get('accept')?.includes('text/html') ? send(response.status(404)) : next(),
    )
}
