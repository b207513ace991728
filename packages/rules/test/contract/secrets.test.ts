import { createHash } from 'node:crypto'
import { describe, expect, test } from 'vitest'
import { validate } from '../../src'
import { pick, seededDraw } from '../chance'
import { happenedAt, move, reloaded } from '../table'
import { anyEvents } from './any'
import { SYSTEMS } from './systems'

const veiled = () => false

/** Every leaf of a value, with the keys that lead to it. */
function leavesOf(value, path = [], leaves = []) {
  if (typeof value === 'object') for (const key in value) leavesOf(value[key], [...path, key], leaves)
  else if (value !== undefined) leaves.push({ path, value })
  return leaves
}

function withLeaf(whole, [key, ...rest], value) {
  return Object.assign(Array.isArray(whole) ? [...whole] : { ...whole }, {
    [key]: rest.length > 0 ? withLeaf(whole[key], rest, value) : value,
  })
}

/** The leaves that two values disagree on, or that only one of them has. */
function differences(one, other, path = [], found = []) {
  if (one === other) return found
  if (typeof one !== 'object' && typeof other !== 'object') found.push({ path, value: one ?? other })
  else for (const key in { ...one, ...other }) differences(one?.[key], other?.[key], [...path, key], found)
  return found
}

/** A value as a later release might make it, with one more field in every object. A record's keys are data. */
function withNewFields(schema, value, field) {
  const { def } = schema._zod
  const within = (inner, part) => withNewFields(inner, part, field)
  const mapped = (schemaOf) =>
    Object.fromEntries(Object.entries(value).map(([key, part]) => [key, within(schemaOf(key), part)]))
  if (typeof value !== 'object') return value
  if (def.type === 'object') return { ...mapped((key) => def.shape[key]), ...field }
  if (def.type === 'record') return mapped(() => def.valueType)
  if (def.type === 'pipe') return within(def.in._zod.def.type === 'transform' ? def.out : def.in, value)
  if (Array.isArray(value) && !def.innerType) return value.map((part, at) => within(def.element ?? def.items[at], part))
  const { discriminator: tag } = def
  const fits = (option) => (tag ? option._zod.propValues[tag].has(value[tag]) : validate(option, value).ok)
  return within(def.innerType ?? def.options.find(fits), value)
}

/** Another value for a leaf of a sheet. A word is taken from another sheet, or else made longer. */
function otherThan({ path, value }, leaves) {
  if (typeof value === 'number') return value + 1
  if (typeof value === 'boolean') return !value
  return leaves.find((leaf) => leaf.path.at(-1) === path.at(-1) && leaf.value !== value)?.value ?? `${value}s`
}

/** What came of a move, judged without the views, which must not be able to excuse their own differences. */
function outcomeOf(table) {
  const words = (key, value) => (key === 'sheet' || typeof value === 'number' ? 0 : value)
  const faces = leavesOf(happenedAt(table)).filter(({ path }) => path.includes('faces') || path.at(-1) === 'type')
  return JSON.stringify(table.fight.state, words) + JSON.stringify(faces)
}

describe.each(SYSTEMS)('$id', ({ system, publicNumbers, publicWords, forAllPlay }) => {
  const { schemas } = system
  const placeOf = (path) => path.join('.').replace(/\bf?\d+\b/g, '*')

  /** Where fields that no form lists get through. */
  function unlistedIn({ redact, view }) {
    const field = { newWord: 'secret', newFlag: true }
    const found = new Set()
    function search(shown, ...wholes) {
      for (const { path } of leavesOf(shown)) {
        if (path.at(-1) in field && !wholes.some((key) => path.includes(key))) found.add(placeOf(path))
      }
    }
    for (const event of anyEvents(system, 2000).map((one) => withNewFields(schemas.event, one, field))) {
      // Settings are the table's own, and whoever may know a fighter may know all of a modifier.
      search({ [event.type]: redact(event, veiled) }, 'settings')
      search({ [event.type]: redact(event, () => true) }, 'settings', 'modifier')
    }
    forAllPlay((turns) => {
      for (const { after } of turns.filter((_, at) => at % 5 === 0)) {
        search(view(withNewFields(schemas.state, reloaded(after.fight.state), field), veiled), 'settings')
      }
    })
    return [...found]
  }

  test('P12 a new field, at any depth of an event or a state, is shown to nobody', () => {
    expect(unlistedIn(system)).toEqual([])
  })

  test('that check catches an event or a state that is passed on whole', () => {
    const found = unlistedIn({ redact: (event) => event, view: ({ fighters }) => ({ fighters }) })
    expect(found).toEqual(expect.arrayContaining(['declared.newWord', 'declared.newFlag', 'fighters.*.sheet.newFlag']))
  })

  test('P12 an event of an unknown type is told to nobody', () => {
    expect(system.redact({ type: 'whispered', fighter: 'f1' }, () => true)).toBeUndefined()
  })

  const twins = []
  /** The tables after moves that had the same outcome, though one thing on a sheet was different. */
  function twinTables() {
    if (twins.length > 0) return twins
    forAllPlay((turns, { controls }) => {
      const draw = seededDraw(controls.seed)
      for (const { before, made, after } of turns.filter((turn) => !turn.made.undo && !turn.made.redo)) {
        const leaves = leavesOf(before.fight.state).filter(
          ({ path }) => path.includes('sheet') && !['name', 'side'].includes(path.at(-1)),
        )
        const leaf = pick(draw, leaves)
        const state = withLeaf(before.fight.state, leaf.path, otherThan(leaf, leaves))
        if (!validate(schemas.state, reloaded(state)).ok) continue
        const twin = move({ ...before, fight: { ...before.fight, state } }, made)
        if (outcomeOf(after) === outcomeOf(twin)) twins.push([after, twin])
      }
    })
    return twins
  }

  /** Where twins look different through a veil, be it in a number, a word, a flag or in what is left out. */
  function leaksIn({ redact, view }) {
    const seenAt = (table) => ({
      told: happenedAt(table).map((event) => redact(event, veiled)),
      view: view(table.fight.state, veiled),
    })
    const isPublic = ({ path, value }) =>
      path.some((key) => (typeof value === 'number' ? publicNumbers : publicWords).includes(key))
    const leaks = twinTables()
      .flatMap((tables) => differences(...tables.map(seenAt)))
      .filter((leaf) => !isPublic(leaf))
    return [...new Set(leaks.map(({ path }) => placeOf(path)))]
  }

  test('P12 with something else on a veiled sheet, a move that has the same outcome looks the same', () => {
    expect(twinTables().length).toBeGreaterThan(200)
    expect(leaksIn(system)).toEqual([])
  })

  test('that check catches a word, a flag or a silence that depends on a secret', () => {
    function hintsAt(secret) {
      const odd = createHash('sha1').update(JSON.stringify(secret)).digest()[0] % 2 === 1
      return { word: odd ? 'odd' : 'even', flag: odd, mark: odd || undefined }
    }
    const found = leaksIn({ redact: hintsAt, view: hintsAt })
    expect(found.sort()).toEqual(['told.*.flag', 'told.*.mark', 'told.*.word', 'view.flag', 'view.mark', 'view.word'])
  })
})
