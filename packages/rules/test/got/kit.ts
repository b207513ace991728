import { createInstance } from 'i18next'
import { got } from '../../src/got/system'
import { english } from '../../src/got/telling/english'
import { attempt, play } from '../scene'

export const hero = (name, more) => ({ name, side: 'heroes', score: 5, ...more })
export const enemy = (name, more) => ({ name, side: 'enemies', score: 5, ...more })
export const armed = (skill) => ({ weapon: { skill } })

/** An even fight. Cas keeps it going when Bor has fallen, and Dirk when Ada has. */
export const EVEN = [hero('Ada'), enemy('Bor'), enemy('Cas'), hero('Dirk')]
export const DEADLY = [hero('Ada'), enemy('Bor', { lethal: true }), enemy('Cas'), hero('Dirk')]
export const [ADA, BOR, CAS, DIRK] = ['f1', 'f2', 'f3', 'f4']

const sceneOf = (fighters, steps, settings) => ({ system: 'got', fighters, steps, settings })
export const fight = (...scene) => play(sceneOf(...scene))
export const refusalOf = (...scene) => attempt(sceneOf(...scene)).refusal

/** A step in which Ada rolls against Bor. */
export const rolls = (roll, more) => ({ Ada: { opponents: ['Bor'], roll, ...more } })
/** The same, with whatever modifier makes that total of a 10 in an even fight. */
export const totals = (total, more) => rolls(10, { modifiers: [total - 10], ...more })
export const gm = (type, more) => ({ $gm: { type, fighter: 'Ada', ...more } })

export const askedOf = ({ waiting }, name) =>
  waiting.filter((one) => one.startsWith(name)).map((one) => /: (\w+)/.exec(one)[1])

export const all = () => true
export const heroesOnly = (id) => [ADA, DIRK].includes(id)

export function voiceFor({ fight: { state } }) {
  const i18n = createInstance()
  const resources = { en: { translation: english } }
  i18n.init({ lng: 'en', resources, interpolation: { escapeValue: false }, initAsync: false })
  return { t: i18n.t, nameOf: (id) => state.fighters[id].sheet.name }
}

export const linesOf = (played, knows = all) =>
  played.events
    .flatMap((event) => got.redact(event, knows) ?? [])
    .map((told) => got.teller.tell(told, voiceFor(played)))
