// The package has no types. This is the part that we use.
declare module 'saxen' {
  type Decode = (text: string) => string

  export class Parser {
    on(hook: 'openTag', call: (name: string, attributes: () => Record<string, string>, decode: Decode) => void): this
    on(hook: 'closeTag' | 'cdata', call: (text: string) => void): this
    on(hook: 'text', call: (text: string, decode: Decode) => void): this
    parse(xml: string): void
  }
}
