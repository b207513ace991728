import { LIMITS, type Refusal } from '@holmgang/protocol'
import type { Request, RequestHandler, Response } from 'express'
import type { Config } from '../config'
import { turnAway, visitorOf } from './request'

interface Upload {
  readonly address: string
  readonly expected: number
  /** What it takes of the server's memory so far. */
  held: number
}

/** Reads a large body with `parse`, and does the work. The body counts until that is done. */
export type WithBody = (request: Request, response: Response, work: () => Promise<void>) => Promise<void>

/**
 * P23: bodies are held in memory, so they are bounded. An address answers for what it says it will send, and is refused
 * at once. The total counts only what has come, so that a few who say much and send little shut nobody out.
 */
export function makeUploads(config: Config): (limit: number, parse: RequestHandler) => WithBody {
  const uploads = new Set<Upload>()
  const sum = (some: Iterable<Upload>, part: 'expected' | 'held') => [...some].reduce((all, one) => all + one[part], 0)
  const busy = (whose: string): Refusal => ({
    code: 'too-many-uploads',
    message: `${whose}; try again when they are done`,
  })
  const serverBusy = () => busy(`the server takes ${LIMITS.uploadBytes / 1e6} MB of uploads at a time`)

  function refusalOf({ address, expected }: Upload): Refusal | undefined {
    const own = [...uploads].filter((upload) => upload.address === address)
    const [most, mostBytes] = [LIMITS.uploadsPerAddress * config.rateFactor, LIMITS.archiveBytes]
    if (own.length >= most || sum(own, 'expected') + expected > mostBytes * config.rateFactor)
      return busy(`an address may have ${most} uploads under way, of ${mostBytes / 1e6} MB together`)
    return sum(uploads, 'held') + expected > LIMITS.uploadBytes ? serverBusy() : undefined
  }

  return (limit, parse) => async (request, response, work) => {
    const stated = Number(request.get('content-length') ?? (request.get('transfer-encoding') ? limit : 0))
    if (stated > limit)
      return turnAway(response, { code: 'invalid', message: `a message has at most ${limit} bytes` }, 413)
    // A packed body may unpack to anything up to the limit.
    const isPacked = (request.get('content-encoding') ?? 'identity') !== 'identity'
    const upload = {
      address: visitorOf(request, config),
      expected: isPacked ? limit : stated,
      held: isPacked ? limit : 0,
    }
    const isLarge = upload.expected > LIMITS.messageBytes
    const refusal = isLarge && refusalOf(upload)
    if (refusal) return turnAway(response, refusal)

    if (isLarge) uploads.add(upload)
    try {
      const isRead = await new Promise<boolean>((resolve, reject) => {
        function drop(status: number, why: Refusal): void {
          if (response.headersSent) return
          response.set('Connection', 'close').once('finish', () => request.destroy())
          turnAway(response, why, status)
          resolve(false)
        }
        const stalled = setTimeout(
          () => drop(408, { code: 'invalid', message: `the upload sent nothing for ${LIMITS.stalledSeconds} seconds` }),
          LIMITS.stalledSeconds * 1000,
        )
        parse(request, response, (error) => {
          clearTimeout(stalled)
          if (error) reject(error)
          else resolve(true)
        })
        request.on('data', ({ length }: Buffer) => {
          stalled.refresh()
          upload.held += isPacked ? 0 : length
          if (isLarge && sum(uploads, 'held') > LIMITS.uploadBytes) {
            uploads.delete(upload)
            drop(429, serverBusy())
          }
        })
      })
      if (isRead) await work()
    } finally {
      uploads.delete(upload)
    }
  }
}
