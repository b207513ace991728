import fc from 'fast-check'
import { marked } from 'marked'
import { expect, test } from 'vitest'
import { plain, quoted, strong, table } from '../src/pages/replay/markdown'

const ENTITIES = { amp: '&', lt: '<', gt: '>', quot: '"', '#39': "'" }

/** The tags that a Markdown reader makes of a text, and the words that it shows. */
function read(markdown) {
  const html = marked.parse(markdown)
  const words = html.replace(/<[^>]*>/g, '').replace(/&(amp|lt|gt|quot|#39);/g, (_, name) => ENTITIES[name])
  return { tags: [...html.matchAll(/<(\w+)/g)].map(([, tag]) => tag), words: tidy(words) }
}
const tidy = (text) => text.replace(/\s+/g, ' ').trim()

const NAMES = [
  '*A*',
  '<b>',
  '[x](y)',
  '![x](y)',
  '# A',
  '1. A',
  '2) A',
  '- A',
  '---',
  '===',
  '`A`',
  '~~A~~',
  'A | B',
  '&lt;',
  'A\\',
  '    A',
  'https://a.test',
  'www.a.test',
  'a@a.test',
  '__proto__',
  'Åsa Ærø-Sjöström',
]
const anyText = fc
  .array(fc.oneof(fc.constantFrom(...NAMES, ' ', '\n', '\n\n', '\r'), fc.string({ maxLength: 3 })), { maxLength: 6 })
  .map((parts) => parts.join(''))
  .filter((text) => tidy(text))

test.each([
  ['a paragraph', plain, ['p']],
  ['a heading', (text) => `## ${plain(text)}`, ['h2']],
  ['a result', strong, ['p', 'strong']],
  ['a table', (text) => table([[text]]), ['table', 'thead', 'tr', 'th']],
])('P14 a user’s text stays text in %s', (_, write, tags) => {
  const holds = (text) => void expect(read(write(text))).toEqual({ tags, words: tidy(text) })
  NAMES.forEach(holds)
  fc.assert(fc.property(anyText, holds), { numRuns: 500 })
})

test('P14 a player’s telling stays text in one quotation, with its lines and paragraphs', () => {
  expect(read(quoted('I *leap*.\n- And fall.\n\n<i>Ouch</i>')).tags).toEqual(['blockquote', 'p', 'br', 'p'])
  fc.assert(
    fc.property(anyText, (text) => {
      const { tags, words } = read(quoted(text).replaceAll('\\\n', '\n'))
      expect([tags.filter((tag) => tag !== 'p'), words]).toEqual([['blockquote'], tidy(text)])
    }),
  )
})
