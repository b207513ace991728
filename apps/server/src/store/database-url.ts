import { StartError } from '../start-error'

/** A bad one is not quoted back, since it may hold a password. */
export function databaseUrlOf(text: string | undefined): string | undefined {
  if (!text) return undefined
  if (/^postgres(ql)?:\/\//.test(text) && URL.canParse(text)) return text
  throw new StartError('DATABASE_URL must be an address such as postgres://user:password@host/database.')
}
