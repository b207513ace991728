import pino, { type Logger } from 'pino'
import type { Config } from './config'

/** One JSON object a line, on standard error. Lines are written at once, so a crash loses none. */
export function makeLog(
  { logLevel }: Pick<Config, 'logLevel'>,
  destination: pino.DestinationStream = standardError(),
): Logger {
  return pino(
    {
      level: logLevel,
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: describe },
    },
    destination,
  )
}

/** A line that cannot be written, to a full disk or a closed terminal, is dropped, and the server goes on. */
function standardError(): pino.DestinationStream {
  // One that has failed would keep its lines in memory for another try.
  const open = (): pino.DestinationStream =>
    pino.destination({ dest: 2, sync: true }).once('error', () => (stream = open()))
  let stream = open()
  return { write: (line) => stream.write(line) }
}

/** Lists what may be logged, since libraries hang a request's body or a row's values on their errors. */
function describe(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error }
  const { name, message, stack = '', code } = error as NodeJS.ErrnoException
  return { type: name, code, message: unquoted(message), stack: unquoted(stack) }
}

/** JSON.parse quotes the text around a fault, and a damaged table's may hold its code. */
function unquoted(text: string): string {
  return text.replace(/Unexpected token .* is not valid JSON/s, 'The text is not valid JSON')
}
