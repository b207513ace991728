import { setTimeout as pause } from 'node:timers/promises'
import { StartError } from '../errors'
import { placeOf, timeoutOf } from './database-url'

const LONGEST_WAIT_MS = 60_000
const SILENCE_WORTH_TELLING_MS = 3000
const BETWEEN_TRIES_MS = 250

/** Nothing listens yet, the network is not up yet, or PostgreSQL says that it is stopping or starting. */
const NOT_YET = /^(E(CONNREFUSED|CONNRESET|PIPE|TIMEDOUT|HOSTUNREACH|NETUNREACH|AI_AGAIN)|57P0[123])$/
/** The driver's errors for a connection that was dropped or never answered have no code or class, only their text. */
const NO_ANSWER = /^(Connection terminated|timeout e)/

function mayPass(error: unknown): boolean {
  const { code = '', syscall, message } = error as NodeJS.ErrnoException
  const isSocketMissing = code === 'ENOENT' && syscall === 'connect'
  return isSocketMissing || NOT_YET.test(code) || NO_ANSWER.test(message)
}

/** When each of a name's addresses refuses, the error has a code and no message. */
export const reasonOf = (error: unknown) => (error as Error).message || (error as NodeJS.ErrnoException).code

/** Asks until the database answers, or the time is up. An error that waiting cannot mend is thrown at once. */
export async function onceAwake<T>(url: string, tell: (text: string) => void, ask: () => Promise<T>): Promise<T> {
  const longestMs = timeoutOf(url) ?? LONGEST_WAIT_MS
  const deadline = performance.now() + longestMs
  const longest = longestMs === 1000 ? '1 second' : `${longestMs / 1000} seconds`
  let hasTold = false
  function tellOnce(reason: string | undefined) {
    if (!hasTold) tell(`Waiting up to ${longest} for ${placeOf(url)}: ${reason}.`)
    hasTold = true
  }

  const silence = setTimeout(tellOnce, SILENCE_WORTH_TELLING_MS, 'no answer yet')
  try {
    for (;;) {
      try {
        return await ask()
      } catch (error) {
        if (!mayPass(error)) throw error
        if (performance.now() + BETWEEN_TRIES_MS > deadline) {
          throw new StartError(
            `Gave up on ${placeOf(url)} after ${longest}: ${reasonOf(error)}. Check that it runs, and DATABASE_URL.`,
          )
        }
        tellOnce(reasonOf(error))
        await pause(BETWEEN_TRIES_MS)
      }
    }
  } finally {
    clearTimeout(silence)
  }
}
