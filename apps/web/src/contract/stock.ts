import type { Gear, Named, RuleSystem } from '@holmgang/rules'
import type { RosterFormat } from '@holmgang/rules/engine'
import type { ReactNode } from 'react'

/** What the library and the lab need of a system. It is large, and fetched only by those who use them. */
export interface Stock {
  readonly system: RuleSystem
  readonly ready: readonly Named[]
  /** Its script is not fetched until one is made. */
  readonly LabWorker: new () => Worker
  loadGear?(): Promise<GearScreens>
  /** The system's roster format, which also knows this gear by name. */
  rosterWith?(gear: readonly Gear[]): RosterFormat<Named>
}

/** One kind of gear, such as weapons, as the armoury shows it. */
export interface GearKind<Item> {
  readonly title: string
  /** Such as "Add a weapon". */
  readonly add: string
  /** What a new one starts as. Its `kind` is this kind. */
  readonly fresh: Item
}

export interface GearFieldsProps<Item> {
  readonly item: Item
  readonly isNew: boolean
  /** What is wrong with its name beside the others' names. */
  readonly nameProblem: string | undefined
  onChange(item: Item): void
}

/** What the armoury needs of a system that has gear. */
export interface GearScreens<Item extends Gear = Gear> {
  readonly kinds: readonly GearKind<Item>[]
  /** Its numbers, in one line. */
  summaryOf(item: Item): string
  Fields(props: GearFieldsProps<Item>): ReactNode
}
