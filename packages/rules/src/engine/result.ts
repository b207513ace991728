export const REFUSAL_CODES = [
  'invalid',
  'illegal-answer',
  'stale',
  'no-such-fighter',
  'bad-encounter',
  'bad-ruling',
  'entangled',
] as const

/** A "no" with its reason. Screens word the code in their own language; the message is for logs and programs. */
export interface Refusal<Code extends string = (typeof REFUSAL_CODES)[number]> {
  readonly code: Code
  readonly message: string
}

export interface Refused<Code extends string> {
  readonly ok: false
  readonly refusal: Refusal<Code>
}

export type Result<T, Code extends string = Refusal['code']> = { readonly ok: true; readonly value: T } | Refused<Code>

export function ok<T>(value: T): { readonly ok: true; readonly value: T } {
  return { ok: true, value }
}

export function refuse<const Code extends string>(code: Code, message: string): Refused<Code> {
  return { ok: false, refusal: { code, message } }
}
