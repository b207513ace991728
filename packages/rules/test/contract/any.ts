import * as z from 'zod/mini'
import { fighterIdSchema, onceEach, validate } from '../../src'
import { pick, seededDraw, some } from '../chance'
import { reloaded } from '../table'

const boundsOf = onceEach((schema) => z.toJSONSchema(schema))

/** A value that fits a schema's outline. It may still be refused, as a GM's slip would be. */
function anyOf(schema, draw, known) {
  const within = (inner) => anyOf(inner, draw, known)
  const { def } = schema._zod
  if (known.has(schema)) return known.get(schema)()
  switch (def.type) {
    case 'object':
      return Object.fromEntries(Object.entries(def.shape).map(([key, part]) => [key, within(part)]))
    case 'union':
      return within(pick(draw, def.options))
    case 'optional':
    case 'default':
      return draw(2) === 1 ? undefined : within(def.innerType)
    case 'readonly':
      return within(def.innerType)
    case 'pipe':
      return within(def.in)
    case 'tuple':
      return def.items.map(within)
    case 'array':
      return Array.from({ length: draw(3) - 1 }, () => within(def.element))
    case 'record':
      return {}
    case 'enum':
    case 'literal':
      return pick(draw, [...schema._zod.values])
    case 'boolean':
      return draw(2) === 1
    case 'number': {
      const { minimum = -Infinity, maximum = Infinity } = boundsOf(schema)
      return Math.min(maximum, Math.max(minimum, draw(pick(draw, [6, 30])) - 3))
    }
    case 'string':
      return known.get('word')()
  }
  throw new Error(`The contract suite cannot make up a ${def.type}`)
}

/** Events of every type, those that random play seldom reaches among them. They fit only the schema's outline. */
export function anyEvents({ schemas, samples }, count) {
  const draw = seededDraw(1)
  const known = new Map()
    .set(fighterIdSchema, () => `f${draw(4)}`)
    .set(schemas.sheet, () => pick(draw, samples.duel.fighters))
    .set('word', () => 'word')
  return Array.from({ length: count }, () => reloaded(anyOf(schemas.event, draw, known)))
}

/** Random fights of a system's own sample fighters, with rulings and settings made up from its schemas. */
export function chanceFor(system) {
  const { duel, battle } = system.samples
  const sheets = [...duel.fighters, ...battle.fighters, ...(battle.reserve ?? [])]
  const sheet = (draw, name, side) => ({ ...pick(draw, sheets), name, side })

  function ruling(draw, state) {
    const ids = Object.keys(system.statuses(state))
    const view = system.view(state, () => true)
    const known = new Map()
      .set(fighterIdSchema, () => pick(draw, ids))
      .set(system.schemas.sheet, () => pick(draw, sheets))
      .set('word', () => {
        const { bars = {}, known: { sheet: own } = {} } = view.fighters[pick(draw, ids)]
        const names = [...JSON.stringify(own).matchAll(/"name":"(.*?)"/g)].map(([, name]) => name)
        return pick(draw, pick(draw, [names, [...Object.keys(bars), 'word']]))
      })
    return reloaded(anyOf(system.schemas.ruling, draw, known))
  }

  function fight(seed, sizes) {
    const draw = seededDraw(seed)
    const sides = ['heroes', 'enemies'].flatMap((side, at) => Array(sizes[at]).fill(side))
    const fighters = sides.map((side, at) => ({ id: `f${at + 1}`, sheet: sheet(draw, `Number ${at + 1}`, side) }))
    const ids = fighters.map(({ id }) => id)
    const picked = reloaded(anyOf(system.schemas.settings, draw, new Map()))
    const settings = validate(system.schemas.settings, picked).value
    const pilots = Object.fromEntries(
      some(draw, ids, pick(draw, [1, 2, 9])).map((id) => [id, pick(draw, system.styles)]),
    )
    const typing = some(draw, ids, pick(draw, [3, 20]))
    return { encounter: { settings, fighters }, controls: { system: system.id, seed, pilots, typing } }
  }
  return { fight, ruling, sheet }
}
