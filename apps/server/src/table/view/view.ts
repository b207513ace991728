import { diff, type Passage, type Patch, type RosterEntry, type TableView } from '@holmgang/protocol'
import { type FighterId, type Question, questionsOf, systemNamed } from '@holmgang/rules'
import { type Audience, isVeiled, mayActFor, sightOf } from '../audience'
import type { TableEvent, TableState } from '../state'
import { passageOf } from '../story'
import { type Moment, type PrivateView, privateView } from './private'
import { type Presence, type PublicView, publicView } from './public'

/** What is public, to all who see through the same veils. */
export interface Shared {
  /** Those whose numbers are hidden from them. */
  readonly veils: string
  /** What it is a view of. */
  readonly table: TableState
  readonly view: PublicView
}

/** An audience's view, in its two parts. */
export interface Seen {
  readonly shared: Shared
  readonly own: PrivateView
}

/** A part of an update, and the part of the view that it applies to. */
export interface Change {
  readonly patch: Patch | undefined
  readonly before: object
}

/** One moment of a table, as every audience sees it. What they have in common is built once. */
export class Views implements Moment {
  readonly #shared = new Map<string, Shared>()
  readonly #veiled: readonly FighterId[]
  #public: PublicView | undefined
  #questions: ReadonlyMap<string, Question> | undefined

  constructor(
    readonly table: TableState,
    readonly presence: Presence,
  ) {
    this.#veiled = table.current?.cast.filter((fighter) => isVeiled(table, fighter)) ?? []
  }

  readonly questions = () => {
    const { system, fight } = this.table.current as NonNullable<TableState['current']>
    this.#questions ??= questionsOf(systemNamed(system).pending(fight.state))
    return this.#questions
  }

  /** What the audience saw `before` lends the parts that cannot have changed, which are then not compared either. */
  of(audience: Audience, before?: Seen): Seen {
    const { table } = this
    const veils = this.#veiled.filter((fighter) => !mayActFor(table, audience, fighter)).join()
    const shared = this.#shared.get(veils) ?? this.#share(veils, audience, before?.shared)
    const earlier = before && { table: before.shared.table, view: before.own }
    return { shared, own: privateView(this, audience, shared.view, earlier) }
  }

  #share(veils: string, audience: Audience, before: Shared | undefined): Shared {
    const { table, presence } = this
    const state = table.current?.fight.state
    const scene =
      before?.veils === veils && before.table.current?.fight.state === state
        ? before.view.fight?.scene
        : table.current && systemNamed(table.current.system).view(state, sightOf(table, audience))
    const view = this.#public
      ? { ...this.#public, fight: this.#public.fight && { ...this.#public.fight, scene } }
      : publicView(table, presence, scene)
    this.#public = view
    const shared = { veils, table, view }
    this.#shared.set(veils, shared)
    return shared
  }
}

export function joined({ shared: { view }, own }: Seen): TableView {
  return {
    ...view,
    ...own,
    roster: rosterOf(view, own),
    fight: view.fight && own.fight && { ...view.fight, ...own.fight },
  }
}

function rosterOf(view: PublicView, own: PrivateView): TableView['roster'] {
  const roster = { ...view.roster }
  for (const id in own.roster) roster[id] = { ...roster[id], ...own.roster[id] } as RosterEntry
  return roster
}

const A_FEW = 4

/** What a commit changed for all who went from one shared view to another. */
export interface SharedChange extends Change {
  readonly passage: Passage | undefined
  /** Only a crowd's lists are long enough for a delta to be worth looking for. */
  readonly isCrowded: boolean
}

export function sharedChange(
  table: TableState,
  commit: readonly TableEvent[],
  audience: Audience,
  before: Shared,
  after: Shared,
): SharedChange {
  return {
    patch: diff(before.view, after.view),
    before: before.view,
    passage: passageOf(table, audience, commit),
    isCrowded: (table.current?.cast.length ?? 0) > A_FEW,
  }
}

/** The two parts' rosters overlap, so if either has changed, this has the change to the whole. It takes the other's place. */
export function ownChange(shared: Change, before: Seen, after: Seen): Change {
  const patch = diff(before.own, after.own)
  if (!patch?.roster && !shared.patch?.roster) return { patch, before: before.own }
  const [was, is] = [rosterOf(before.shared.view, before.own), rosterOf(after.shared.view, after.own)]
  return { patch: { ...patch, roster: diff(was, is) }, before: { ...before.own, roster: was } }
}

/** Nothing, if neither changes anything. */
export function merged(shared: Patch | undefined, own: Patch | undefined): Patch | undefined {
  if (!own) return shared
  const both: Record<string, unknown> = { ...shared, ...own }
  if (shared?.fight && own.fight) both.fight = { ...shared.fight, ...own.fight }
  return Object.values(both).some((part) => part !== undefined) ? both : undefined
}
