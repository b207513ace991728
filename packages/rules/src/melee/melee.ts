import { onceEach } from '../engine/data/memo'
import type { Gauge } from '../engine/gauge'
import type { Fate, FighterId, Named, Side, Status } from '../engine/side'
import type { Pairing } from '../engine/system'
import type { Modifier } from './total'

/** Hurts are written on the sheet as they are taken, so they carry over to the next fight by themselves. */
export interface MeleeSheet extends Named {
  readonly dead?: boolean | undefined
}

export interface Combatant<Sheet extends MeleeSheet = MeleeSheet> {
  readonly id: FighterId
  readonly sheet: Sheet
  readonly status: Status
  readonly modifiers: readonly Modifier[]
}

/** A fight in which everyone shares one time, be it counted in rounds, turns, seconds or posts. */
export interface Melee<Fighter extends Combatant = Combatant, Settings = object> {
  readonly settings: Settings
  readonly fighters: Readonly<Record<FighterId, Fighter>>
}

export type FighterOf<State extends Melee> = State['fighters'][FighterId]

export function fighterIn<State extends Melee>({ fighters }: State, id: FighterId): FighterOf<State> {
  const fighter = fighters[id]
  if (!fighter) throw new Error(`${id} is not in this fight`)
  return fighter as FighterOf<State>
}

/** The rules ask for these for each fighter in turn. Listed anew each time, a battle of 200 would take seconds. */
const ranksOf = onceEach((fighters: Melee['fighters']) => {
  // By id, since an undo can change the order of a record's keys.
  const everyone: readonly Combatant[] = Object.values(fighters).sort(
    (one, other) => Number(one.id.slice(1)) - Number(other.id.slice(1)),
  )
  const standing: readonly Combatant[] = everyone.filter(({ status }) => status === 'standing')
  const on = (side: Side) => standing.filter(({ sheet }) => sheet.side === side).map(({ id }) => id)
  return { everyone, standing, sides: { heroes: on('heroes'), enemies: on('enemies') } }
})

export function everyone<State extends Melee>(melee: State): readonly FighterOf<State>[] {
  return ranksOf(melee.fighters).everyone as readonly FighterOf<State>[]
}

export function isStanding({ fighters }: Melee, id: FighterId | undefined): boolean {
  return fighters[id ?? '']?.status === 'standing'
}

export function standing<State extends Melee>(melee: State): readonly FighterOf<State>[] {
  return ranksOf(melee.fighters).standing as readonly FighterOf<State>[]
}

/** Those of the other side who still stand. */
export function foesOf(melee: Melee, id: FighterId): readonly FighterId[] {
  return ranksOf(melee.fighters).sides[fighterIn(melee, id).sheet.side === 'heroes' ? 'enemies' : 'heroes']
}

/** The foe that a fighter faces if they have chosen none. The sides spread over each other in order. */
export function oppositeOf(melee: Melee, id: FighterId): FighterId | undefined {
  const foes = foesOf(melee, id)
  const place = ranksOf(melee.fighters).sides[fighterIn(melee, id).sheet.side].indexOf(id)
  return foes[Math.max(0, place) % foes.length]
}

export type Facing = Combatant & { readonly target?: FighterId | undefined }

/** The foe that a fighter last attacked or was paired with, while that foe stands, and then the one opposite. */
export function targetOf(melee: Melee, { id, target }: Facing): FighterId | undefined {
  return target && foesOf(melee, id).includes(target) ? target : oppositeOf(melee, id)
}

export function withFighter<State extends Melee>(
  melee: State,
  id: FighterId,
  change: Partial<FighterOf<State>>,
): State {
  return { ...melee, fighters: { ...melee.fighters, [id]: { ...fighterIn(melee, id), ...change } } }
}

export function withSheet<State extends Melee>(
  melee: State,
  id: FighterId,
  change: Partial<FighterOf<State>['sheet']>,
): State {
  return withFighter<Melee>(melee, id, { sheet: { ...fighterIn(melee, id).sheet, ...change } }) as State
}

/** Those whom the GM has paired start as each other's targets. One who is in several pairs faces the first. */
export function facing<State extends Melee<Facing>>(melee: State, pairs: readonly Pairing[]): State {
  const fighters = Object.entries(melee.fighters).map(([id, fighter]) => {
    const target = pairs.find(({ between }) => between.includes(id))?.between.find((other) => other !== id)
    return [id, target ? { ...fighter, target } : fighter]
  })
  return { ...melee, fighters: Object.fromEntries(fighters) }
}

/** A number that runs down as a fighter is hurt, such as hit points. */
export interface Track extends Gauge {
  readonly least: number
  /** At or under these, the fighter is out or dead. */
  readonly outAt?: number
  readonly deadAt?: number
}

export type Tracks = Readonly<Record<string, Track>>

/** What a fighter's hurts alone say of them. */
export function fateBy(tracks: Tracks): Fate | undefined {
  const reached = (limit: 'outAt' | 'deadAt') =>
    Object.values(tracks).some((track) => track.now <= (track[limit] ?? Number.NEGATIVE_INFINITY))
  if (reached('deadAt')) return 'dead'
  return reached('outAt') ? 'out' : undefined
}
