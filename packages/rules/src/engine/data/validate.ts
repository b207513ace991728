import * as z from 'zod/mini'
import english from 'zod/v4/locales/en.js'
import { ok, type Result, refuse } from './result'

export type Schema<T> = z.ZodMiniType<T>

const { localeError } = english()

/** Turns raw input into checked data, or names the first thing wrong with it and where that is. */
export function validate<T>(schema: Schema<T>, input: unknown, where = ''): Result<T, 'invalid'> {
  const parsed = z.safeParse(schema, input, { error: localeError })
  if (parsed.success) return ok(parsed.data)
  const [issue] = parsed.error.issues
  const path = [where, z.core.toDotPath(issue?.path ?? [])].filter(Boolean).join('.')
  const reason = issue?.message.replace(/^Invalid input: /, '') ?? 'not valid'
  return refuse('invalid', path ? `${path}: ${reason}` : reason)
}
