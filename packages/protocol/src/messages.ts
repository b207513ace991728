import type { Refusal as RulesRefusal } from '@holmgang/rules'
import type { Delta, Patch } from '@holmgang/rules/engine'
import type { Passage } from './story'
import type { TableView } from './view'

export const PROTOCOL_VERSION = 1

export type RefusalCode =
  | RulesRefusal['code']
  | 'old-page'
  | 'other-origin'
  | 'no-such-table'
  | 'wrong-key'
  | 'table-full'
  | 'library-full'
  | 'storage-full'
  | 'server-full'
  | 'guests-full'
  | 'password-needed'
  | 'too-many-uploads'
  | 'too-fast'
  | 'too-many-guesses'
  | 'too-many-tables'
  | 'too-many-connections'
  | 'not-allowed'
  | 'not-yours'
  | 'seat-taken'
  | 'name-taken'
  | 'too-late'
  | 'in-fight'
  | 'enemy-first'
  | 'locked'
  | 'paused'
  | 'table-locked'
  | 'removed'
  | 'not-saved'
  | 'server-fault'

export type Refusal = RulesRefusal<RefusalCode>

export type Ack = { readonly ok: true } | { readonly ok: false; readonly refusal: Refusal }

export interface MadeTable {
  readonly table: string
  readonly code: string
}

/** Sent on every connection, and whenever a client has fallen out of step. */
export interface Snapshot {
  /** Changes when the table is restored from a backup. What was meant for the old one must not be sent to the new. */
  readonly epoch: string
  /** The number of the last update that it includes. */
  readonly n: number
  /** The server's time, against which a fight's deadlines are set. */
  readonly now: number
  readonly view: TableView
  readonly story: readonly Passage[]
  /** For a client that asked for shorthand: the words that its updates are written with. */
  readonly words?: readonly string[] | undefined
}

/** Numbered for each audience, so that a client notices a gap and learns nothing from the count. */
export interface Update {
  readonly n: number
  readonly patch?: Patch | undefined
  readonly passage?: Passage | undefined
  /** In place of `patch`, for a client that asked for deltas. */
  readonly delta?: Delta | undefined
  /** Replaces the story so far, when a veil has lifted or fallen for this audience. */
  readonly story?: readonly Passage[] | undefined
}

export interface ServerMessages {
  snapshot(snapshot: Snapshot): void
  /** A text is an update in shorthand. */
  update(update: Update | string): void
  /** The key or link was revoked. The server closes the connection next. */
  dismissed(refusal: Refusal): void
}

export interface ClientMessages {
  command(envelope: unknown, ack: (ack: Ack) => void): void
  /** Gives the last update seen. A snapshot comes before the ack if that was not the latest. */
  sync(n: number, ack: (ack: Ack) => void): void
  /** For whoever invites others: the addresses that other devices may reach the server by, likeliest first. */
  addresses(ack: (origins: readonly string[]) => void): void
}
