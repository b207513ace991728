import {
  type Field,
  type FighterId,
  fieldKey,
  ok,
  type Question,
  type RawAnswer,
  type Result,
  refuse,
} from '@holmgang/rules'
import { isRecord } from '../json'
import type { Cast } from './cast'
import type { Scene } from './read'

/** The key under which a step holds the GM's rulings, which are made before its answers. */
const GM = '$gm'
/** The parts of a ruling that name fighters. */
const NAMING_KEYS = ['fighter', 'pair', 'opponent', 'ally', 'near', 'target']

/** Where a field's options are fighters, the file gives a name. So it does after an option's `@`. */
function optionOf(field: Field, given: unknown, cast: Cast): unknown {
  if (field.kind === 'several' && Array.isArray(given)) return given.map((one) => optionOf(field, one, cast))
  if (typeof given !== 'string' || !('options' in field)) return given
  const named = 'ofFighters' in field ? cast.idOf(given) : undefined
  if (named?.ok) return named.value
  const isMeant = (option: string) => option.replace(/(?<=@)f\d+$/, (id) => cast.nameOf(id)) === given
  return field.options.find(isMeant) ?? given
}

/** One step of a scene: the answers that it still holds, for each fighter and field. */
export class Script {
  readonly rulings: unknown[] = []
  readonly #answers = new Map<FighterId, Map<string, unknown>>()

  static read(scene: Scene, step: Readonly<Record<string, unknown>>): Result<Script> {
    const script = new Script()
    for (const [name, given] of Object.entries(step)) {
      const added = name === GM ? script.#addRulings(scene, given) : script.#addAnswers(scene, name, given)
      if (!added.ok) return added
    }
    return ok(script)
  }

  holdsAnswerTo({ fighter, fields }: Question): boolean {
    return fields.some((field) => this.#keyFor(fighter, field) !== undefined)
  }

  /** Gives what the step holds for a question, and forgets it: each answer is used once. */
  takeAnswerTo({ fighter, fields }: Question, cast: Cast): RawAnswer {
    const held = this.#answers.get(fighter)
    const used = fields.flatMap((field) => {
      const key = this.#keyFor(fighter, field)
      return key === undefined ? [] : [{ field, key }]
    })
    const answer = Object.fromEntries(
      used.map(({ field, key }) => [fieldKey(field), optionOf(field, held?.get(key), cast)]),
    )
    for (const { key } of used) held?.delete(key)
    return answer
  }

  #keyFor(fighter: FighterId, field: Field): string | undefined {
    return [fieldKey(field), field.name].find((key) => this.#answers.get(fighter)?.has(key))
  }

  #addAnswers({ cast, system }: Scene, name: string, given: unknown): Result<void> {
    const fighter = cast.idOf(name)
    if (!fighter.ok) return fighter
    if (!isRecord(given)) return refuse('invalid', `${name} needs an object of fields and answers`)

    const answers = new Map<string, unknown>()
    for (const [key, value] of Object.entries(given)) {
      const [, field = '', opponent] = /^([^@]*)(?:@(.*))?$/s.exec(key) ?? []
      if (!system.fields.includes(field)) {
        return refuse('invalid', `${name} has an unknown field "${field}"; the fields are ${system.fields.join(', ')}`)
      }
      const toward = opponent === undefined ? undefined : cast.idOf(opponent)
      if (toward && !toward.ok) return toward
      answers.set(fieldKey({ name: field, ...(toward && { toward: toward.value }) }), value)
    }
    this.#answers.set(fighter.value, answers)
    return ok(undefined)
  }

  #addRulings({ cast }: Scene, given: unknown): Result<void> {
    for (const raw of [given].flat()) {
      if (!isRecord(raw)) return refuse('invalid', `${GM} holds a ruling, or a list of them`)
      const ruling = { ...raw }
      for (const key of NAMING_KEYS.filter((each) => each in raw)) {
        const ids: FighterId[] = []
        for (const name of [raw[key]].flat()) {
          if (typeof name !== 'string') return refuse('invalid', `a ruling's "${key}" takes fighters' names`)
          const id = cast.idOf(name)
          if (!id.ok) return id
          ids.push(id.value)
        }
        ruling[key] = Array.isArray(raw[key]) ? ids : ids[0]
      }
      this.rulings.push(ruling)
    }
    return ok(undefined)
  }
}
