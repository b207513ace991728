import { LIMITS } from '@holmgang/protocol'
import { refuse } from '@holmgang/rules'
import { RateLimiterMemory } from 'rate-limiter-flexible'

export interface Rate {
  readonly most: number
  /** Counts one or more, and says whether that was within the rate. */
  spend(key: string, count?: number): Promise<boolean>
  isSpent(key: string): Promise<boolean>
}

export const TOO_FAST = refuse('too-fast', `the limit is ${LIMITS.commandsPerSecond} commands a second`)

export type Rates = ReturnType<typeof makeRates>

export function makeRates(factor: number) {
  const rate = (points: number, seconds: number): Rate => {
    const limiter = new RateLimiterMemory({ points: points * factor, duration: seconds })
    return {
      most: limiter.points,
      spend: (key, count = 1) =>
        limiter.consume(key, count).then(
          () => true,
          () => false,
        ),
      isSpent: async (key) => (await limiter.get(key))?.remainingPoints === 0,
    }
  }
  return {
    /** For each connection, and for each player, however often they connect. */
    commands: rate(LIMITS.commandBurst, LIMITS.commandBurst / LIMITS.commandsPerSecond),
    /** For each address, with room for a club behind one router. */
    wrongCodes: rate(100, 600),
    wrongPasswords: rate(20, 600),
    importedMegabytes: rate(300, 3600),
    newTables: rate(200, 3600),
    replays: rate(300, 60),
    /** For each table, of the commands that shut people out while there is no room for others. */
    overdrafts: rate(200, 3600),
  }
}
