export const REFUSAL_CODES = [
  'invalid',
  'illegal-answer',
  'stale',
  'no-such-fighter',
  'bad-encounter',
  'bad-ruling',
  'entangled',
] as const

/** What a person at a screen can run into, where the code alone would tell them too little. */
export type Reason =
  | { readonly is: 'fallen' | 'noEffect'; readonly name: string }
  | { readonly is: 'tooMany'; readonly most: number }
  | {
      readonly is: 'otherFile'
      readonly file: 'archive' | 'pack' | 'scene' | 'roster' | 'workbook' | 'backup' | 'foundry'
    }
  | { readonly is: 'oneSided' | 'badPairs' | 'newer' }

/** A "no". Screens word the code and the reason in their own language; the message is for logs and programs. */
export interface Refusal<Code extends string = (typeof REFUSAL_CODES)[number]> {
  readonly code: Code
  readonly message: string
  readonly reason?: Reason
}

export interface Refused<Code extends string> {
  readonly ok: false
  readonly refusal: Refusal<Code>
}

export type Result<T, Code extends string = Refusal['code']> = { readonly ok: true; readonly value: T } | Refused<Code>

export function ok<T>(value: T): { readonly ok: true; readonly value: T } {
  return { ok: true, value }
}

export function refuse<const Code extends string>(code: Code, message: string, reason?: Reason): Refused<Code> {
  return { ok: false, refusal: { code, message, ...(reason && { reason }) } }
}
