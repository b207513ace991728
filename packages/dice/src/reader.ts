import { type ProblemCode, Stop } from './problem'

/** A cursor over typed text, which skips the spaces between tokens. */
export class Reader {
  #index = 0

  constructor(private readonly text: string) {
    this.#skipSpaces()
  }

  /** The position of the next token, counting from 1 as people do. */
  get at(): number {
    return this.#index + 1
  }

  get done(): boolean {
    return this.#index >= this.text.length
  }

  /** Takes the next token if the pattern, which must start with `^`, matches it. */
  take(pattern: RegExp): string | undefined {
    const token = pattern.exec(this.text.slice(this.#index))?.[0]
    if (token === undefined) return undefined
    this.#index += token.length
    this.#skipSpaces()
    return token
  }

  expect(pattern: RegExp, wanted: string): string {
    return this.take(pattern) ?? this.unexpected(wanted)
  }

  unexpected(wanted: string): never {
    const found = this.done ? 'the end' : `"${this.text.slice(this.#index, this.#index + 10)}"`
    return this.stop('unreadable', `expected ${wanted} but found ${found}`)
  }

  stop(code: ProblemCode, reason: string, at = this.at): never {
    throw new Stop({ code, at, message: `${reason} (at character ${at})` })
  }

  #skipSpaces(): void {
    while (/\s/.test(this.text.charAt(this.#index))) this.#index += 1
  }
}
