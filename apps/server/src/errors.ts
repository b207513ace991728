import { refuse } from '@holmgang/rules'

/** A reason why the server cannot start that its host can mend. It is shown as it is, with no stack. */
export class StartError extends Error {}

/** All that a client is told of an error that nobody expected. */
export const FAULT = refuse('server-fault', 'the server could not do that')

/** Nothing, if it throws. */
export function attempt<T>(work: () => T): T | undefined {
  try {
    return work()
  } catch {
    return undefined
  }
}
