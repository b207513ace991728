export type ProblemCode =
  'unreadable' | 'impossible' | 'over-limit' | 'bad-label' | 'bad-face' | 'too-few-faces' | 'too-many-faces'

export interface Problem {
  readonly code: ProblemCode
  readonly message: string
  /** Where reading stopped, counting characters from 1. */
  readonly at?: number
}

export type Checked<T> = { readonly ok: true; readonly value: T } | { readonly ok: false; readonly problem: Problem }

/** Unwinds a parser or a roll from deep inside. It never leaves this package: `checked` makes it a value. */
export class Stop extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message)
  }
}

export function checked<T>(attempt: () => T): Checked<T> {
  try {
    return { ok: true, value: attempt() }
  } catch (error) {
    if (error instanceof Stop) return { ok: false, problem: error.problem }
    throw error
  }
}
