import { StartError } from '../errors'

/**
 * The migration to a format that only adds to what states and events can hold. The rows are read as they are, and the
 * new number keeps out the earlier releases, which would misread what is written from then on.
 */
export const NEW_EVENTS = '-- Only the number changes.'

/** Is asked before anything is written, so that a newer release's data is left as it was. */
export function refuseNewerFormat(place: string, format: number, newestKnown: number): void {
  if (format <= newestKnown) return
  throw new StartError(
    `${place} has format ${format}, and this Holmgang reads up to ${newestKnown}. Upgrade Holmgang to open it.`,
  )
}

export const HOW_TO_RECOVER = 'Run "holmgang check" to see what is damaged and how to recover.'

/** For a file's name, such as 20261225-091232-849. */
export function timestamp(): string {
  return new Date().toISOString().replace(/[-:Z]/g, '').replace(/[T.]/g, '-')
}
