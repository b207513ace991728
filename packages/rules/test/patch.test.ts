import fc from 'fast-check'
import { expect, test } from 'vitest'
import { diff, patched } from '../src/engine/data/patch'

const sent = (value) => JSON.parse(JSON.stringify(value))

/** Few keys and few leaves, so that two views often overlap. */
function viewsWith(...keys) {
  return fc.letrec((tie) => ({
    value: fc.oneof({ maxDepth: 3 }, fc.constantFrom(0, 1, '', 'a', true, false), tie('list'), tie('view')),
    list: fc.array(tie('value'), { maxLength: 2 }),
    view: fc
      .array(fc.tuple(fc.constantFrom(...keys), fc.option(tie('value'), { nil: undefined })), { maxLength: 4 })
      .map(Object.fromEntries),
  })).view
}

const inOrder = (value) =>
  JSON.stringify(value, (_, part) =>
    typeof part === 'object' && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => a.localeCompare(b)))
      : part,
  )

test.each([
  ['a patch that has crossed the wire turns the one view into the other', viewsWith('a', 'b', 'c')],
  ['P14 keys that every object inherits are patched like any other', viewsWith('a', '__proto__', 'constructor')],
])('%s', (_, views) => {
  fc.assert(
    fc.property(views, views, (before, after) => {
      const held = sent(before)
      const patch = diff(before, after)
      expect(inOrder(patched(held, sent(patch ?? {})))).toBe(inOrder(after))
      expect(patch === undefined).toBe(inOrder(before) === inOrder(after))
      expect(inOrder(held)).toBe(inOrder(before))
    }),
    { numRuns: 1000 },
  )
})

test('views that are alike need no patch', () => {
  fc.assert(fc.property(viewsWith('a', 'b', 'c'), (view) => void expect(diff(view, sent(view))).toBeUndefined()))
})

test('a patch holds only what changed', () => {
  const before = { name: 'Holm', f1: { guard: 32, armour: 2 }, f2: { guard: 30 }, waiting: ['f1', 'f2'] }
  const after = { name: 'Holm', f1: { guard: 24, armour: 2 }, waiting: ['f1'] }
  expect(diff(before, after)).toEqual({ f1: { guard: 24 }, f2: null, waiting: ['f1'] })
})

test('parts that a patch does not touch keep their identity', () => {
  const before = { fighters: { f1: { guard: 32 }, f2: { guard: 30 } } }
  expect(patched(before, { fighters: { f1: { guard: 24 } } }).fighters.f2).toBe(before.fighters.f2)
})
