import { request } from 'node:http'
import { json } from 'node:stream/consumers'
import { makeKey } from '@holmgang/client'
import { onTestFinished } from 'vitest'
import { bearer } from './server'

/** For a server that trusts one proxy. It is only a header: every connection is on loopback. */
export const from = (address) => ({ 'x-forwarded-for': address })

const MEGABYTE = Buffer.alloc(1e6, ' ')

/** Promises an archive of one size, sends less, and waits. Gives the answer, or no status if the server hung up first. */
export function stalledUpload(server, address, promised, sent) {
  const headers = { ...bearer(makeKey()), ...from(address), 'content-length': promised }
  const upload = request(`${server.origin}/api/archives`, { method: 'POST', headers, agent: false })
  onTestFinished(() => void upload.destroy())
  upload.flushHeaders()
  for (let left = sent; left > 0; left -= MEGABYTE.length) upload.write(MEGABYTE.subarray(0, left))
  return new Promise((resolve) => {
    upload.on('response', async (response) =>
      resolve({ status: response.statusCode, ...(await json(response).catch(() => ({}))) }),
    )
    upload.on('error', () => resolve({}))
  })
}
