import { parameterOf, socketOf, withParameters } from './database-url'

/** With any of these and no sslmode, the driver has always chosen by itself whether to use TLS. */
const OTHER_TLS_PARAMETERS = ['ssl', 'sslcert', 'sslkey', 'sslrootcert', 'sslnegotiation']

/** What to give the driver, in order, for sslmode to mean what it does in psql. Left to itself, it verifies in every mode. */
export function addressesToTry(typed: string): string[] {
  const root = parameterOf(typed, 'sslrootcert')
  const url = root === 'system' ? withParameters(typed, { sslrootcert: '' }) : typed
  const inMode = (sslmode: string) => withParameters(url, { sslmode, uselibpqcompat: 'true' })
  if (socketOf(url)) return [inMode('disable')]
  // Anyone can get a certificate from a public root, so one is worth nothing unless its name is checked too.
  if (root === 'system') return [inMode('verify-full')]

  const mode = modeOf(url)
  switch (mode) {
    case 'allow':
      return [inMode('disable'), inMode('prefer')]
    case 'prefer':
      return [inMode('prefer'), inMode('disable')]
    case 'verify-ca':
      return [inMode(root ? mode : 'verify-full')]
    case 'disable':
    case 'require':
    case 'verify-full':
      return [inMode(mode)]
    default:
      return [url]
  }
}

function modeOf(url: string): string | undefined {
  const mode = parameterOf(url, 'sslmode')
  if (mode || OTHER_TLS_PARAMETERS.some((name) => parameterOf(url, name))) return mode
  // psql's default is `prefer`. This gets in wherever that does, and adds no TLS where a database works without.
  return process.env.PGSSLMODE || 'allow'
}

/** The driver gives this error no code or class, so only its text tells it. */
export const hasNoTls = (error: unknown) => (error as Error).message === 'The server does not support SSL connections'

/** 28000 is what pg_hba.conf refuses with, among others. Each of these comes before any query is sent. */
export function mayBeAboutTls(error: unknown): boolean {
  const { code = '' } = error as NodeJS.ErrnoException
  return hasNoTls(error) || code === '28000' || code.startsWith('ERR_SSL_')
}
