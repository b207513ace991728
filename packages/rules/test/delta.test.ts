import fc from 'fast-check'
import { expect, test } from 'vitest'
import { deltaOf, listOf, patchOf, piecesOf } from '../src/engine/data/delta'
import { diff, isObject, patched } from '../src/engine/data/patch'
import { reloaded } from './table'

const ids = (count, step = 1) => Array.from({ length: count }, (_, at) => `f${(at + 1) * step}`)

// Few keys and values, so that two random lists have much in common.
const key = fc.constantFrom('id', 'fighter', 'fields', 'constructor', '__proto__')
const plain = fc.oneof(fc.constantFrom(...ids(6), 'f0', 'f01', '', '1.2'), fc.nat(3), fc.boolean())
const { item } = fc.letrec((tie) => ({
  item: fc.oneof(
    { maxDepth: 3 },
    plain,
    fc.subarray(ids(12)),
    fc.array(tie('item'), { maxLength: 4 }),
    fc.array(fc.tuple(key, tie('item')), { maxLength: 4 }).map(Object.fromEntries),
  ),
}))
const lists = fc
  .array(item, { maxLength: 40, size: 'max' })
  .chain((pool) => fc.tuple(fc.subarray(pool), fc.oneof(fc.subarray(pool), fc.shuffledSubarray(pool))))

/** As text with sorted keys, since `toEqual` takes a key named `constructor` for the record's class. */
const textOf = (value) =>
  JSON.stringify(value, (_, part) => (isObject(part) ? Object.fromEntries(Object.entries(part).sort(byKey)) : part))
const byKey = ([one], [other]) => one.localeCompare(other)

test('any list comes back from its pieces', () => {
  fc.assert(
    fc.property(lists, ([old, list]) => {
      expect(textOf(listOf(reloaded(piecesOf(list, old)), reloaded(old)))).toBe(textOf(list))
    }),
    { numRuns: 500 },
  )
})

test('a delta leads where its patch does', () => {
  fc.assert(
    fc.property(lists, item, item, ([old, list], was, is) => {
      const [before, after] = [
        { inner: { list: old, other: was }, gone: 1 },
        { inner: { list, other: is }, added: list },
      ]
      const delta = reloaded(deltaOf(diff(before, after), before))
      expect(textOf(patched(before, patchOf(delta, before)))).toBe(textOf(after))
    }),
    { numRuns: 500 },
  )
})

test('a patch with only short lists is its own delta', () => {
  const patch = { fight: { waiting: [{ fighter: 'f1' }], halted: ids(5), outcome: null } }
  expect(deltaOf(patch, { fight: { waiting: [] } })).toBe(patch)
})

test('what stays is copied, and ids that go up evenly are counted', () => {
  const old = ids(100).map((fighter) => ({ fighter }))
  expect(piecesOf([...old.toSpliced(40, 1), { id: 1 }], old)).toEqual([[0, 40], [41, 59], { id: 1 }])
  expect(piecesOf(['f1', 'f7', ...ids(50, 2)])).toEqual(['f1', 'f7', ['f2', 50, 2]])
})

test('a change that many records share is written once', () => {
  const asked = (first, options) => ids(3).map((fighter, at) => ({ id: first + at, fighter, options }))
  const foes = ids(50).toReversed()
  const cut = [
    [0, 10],
    [11, 39],
  ]
  expect(piecesOf(asked(4, foes.toSpliced(10, 1)), asked(1, foes))).toEqual([
    [0, { id: 4, options: cut }],
    [1, { id: 5 }, 'options'],
    [2, { id: 6 }, 'options'],
  ])
})
