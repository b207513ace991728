import type { Passage, RosterEntry, TableView } from '@holmgang/protocol'
import type { FighterId } from '@holmgang/rules'
import type { Script } from '../contract/cue'
import { type Cue, type KeyedCue, scheduled } from '../contract/cue'
import { t } from './words'

const BARS_MS = 220
const FALL_MS = 1100
const ENTRANCE_MS = 1800
/** The blow that fells someone is this many times as slow. */
const SLOW_MOTION = 1.8

/** A change to the scene, as a cue's `shows`. */
export function inScene<Scene>(change: (shown: Scene, final: Scene) => Scene): NonNullable<Cue['shows']> {
  return (shown, final) =>
    shown.fight && final.fight
      ? { ...shown, fight: { ...shown.fight, scene: change(shown.fight.scene as Scene, final.fight.scene as Scene) } }
      : shown
}

type WithFighters = { readonly fighters: Readonly<Record<FighterId, Readonly<Record<string, unknown>>>> }

/** Shows these keys of each fighter's view as they end. */
export function showing(keys: readonly string[]): NonNullable<Cue['shows']> {
  return inScene<WithFighters>((shown, final) => {
    const fighters = Object.entries(shown.fighters).map(([id, fighter]) => {
      const ends = final.fighters[id] ?? fighter
      const changed = keys.filter((key) => ends[key] !== fighter[key])
      return [
        id,
        changed.length > 0 ? { ...fighter, ...Object.fromEntries(changed.map((key) => [key, ends[key]])) } : fighter,
      ]
    })
    return { ...shown, fighters: Object.fromEntries(fighters) }
  })
}

// The stage reads the story's cues on every change, so each passage is scripted once.
const scripted = new WeakMap<Passage, readonly KeyedCue[]>()

/** With no view from before it, a passage has only its own cues, which say what it left on the table. */
export function cuesOf(script: Script, passage: Passage, after: TableView, before?: TableView): readonly KeyedCue[] {
  const known = !before && scripted.get(passage)
  if (known) return known
  const nameOf = (id: FighterId) => after.roster[id]?.name ?? '?'
  const scenes = before && { before: before.fight?.scene, after: after.fight?.scene }
  const own = script.cuesOf(passage.events, { nameOf, ...scenes })
  const cues = before && passage.events.length > 0 ? withEnding(own, script, passage, before, after) : own
  const keyed = scheduled(passage.number, cues)
  scripted.set(passage, keyed)
  return keyed
}

function withEnding(
  own: readonly Cue[],
  script: Script,
  { events }: Passage,
  before: TableView,
  after: TableView,
): Cue[] {
  const changed = Object.values(after.roster).filter(({ id, status }) => status !== before.roster[id]?.status)
  const fallen = changed.filter(({ id, status }) => status && before.roster[id]?.status === 'standing')
  const arrived = changed.filter(({ id, status }) => status === 'standing' && !before.roster[id]?.status)
  const felled = fallen.map(({ id }) => id)
  const last = own.findLast(({ changes }) => changes?.some(({ fighter }) => felled.includes(fighter)))
  const hurt = own.flatMap(({ changes = [] }) => changes.map(({ fighter }) => fighter))
  return [
    ...(arrived.length > 0 ? [entrance(arrived)] : []),
    ...own.map((cue) => (cue === last ? { ...cue, ms: cue.ms * SLOW_MOTION } : cue)),
    ...(hurt.length > 0 ? [{ name: 'bars', ms: BARS_MS, about: hurt, shows: showing(script.bars) } as const] : []),
    ...(fallen.length > 0 ? [fall(fallen, script, script.fallIn?.(events))] : []),
  ]
}

function entrance(arrived: readonly RosterEntry[]): Cue {
  const about = arrived.map(({ id }) => id)
  const entries = Object.fromEntries(arrived.map((entry) => [entry.id, entry]))
  const shows = (shown: TableView) => ({ ...shown, roster: { ...shown.roster, ...entries } })
  return { name: 'entrance', ms: ENTRANCE_MS, about, isBig: true, sound: 'horn', shows }
}

function fall(fallen: readonly RosterEntry[], { bars }: Script, title: string | undefined): Cue {
  const fates = fallen.slice(0, 2).map(({ name, status }) => t(`fate.${status as 'out'}`, { name }))
  const [text = '', detail] = title ? [title, fates.join(' · ')] : fates
  const about = fallen.map(({ id }) => id)
  const shows = showing([...bars, 'status'])
  return {
    name: 'fall',
    ms: FALL_MS,
    about,
    isBig: true,
    sound: 'fall',
    banner: { text, detail, tone: 'blood' },
    shows,
  }
}
