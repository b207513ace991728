import type { Played, TableEvent, TableState } from '../table/state'

export interface StoredCommit {
  readonly seq: number
  readonly events: readonly TableEvent[]
}

export interface Commit extends StoredCommit {
  /** The sender and their id for the command. */
  readonly command: string
  /** The number of the fight whose story this adds to, if it does. */
  readonly story: number | undefined
  /** The state after it, to be kept so that loading need not start from the beginning. */
  readonly checkpoint: TableState | undefined
  /** The table's new code, if it has one. The old ones still lead to it, for those who have seats. */
  readonly code: string | undefined
}

/** How a table begins. An imported one brings the story of its fight, which the state already includes. */
export interface FirstState {
  readonly state: TableState
  readonly story: readonly Played[]
}

export interface StoredTable {
  readonly checkpoint: { readonly seq: number; readonly state: TableState }
  readonly commits: readonly StoredCommit[]
}

/** `duplicate`: the command is there already. `conflict`: another writer took that place in the log. */
export type CommitOutcome = 'stored' | 'duplicate' | 'conflict'

/** An append-only log for each table. A write has reached the disk by the time its promise settles. */
export interface Store {
  /** False if the id or the code is taken. */
  create(table: string, first: FirstState): Promise<boolean>
  tableWithCode(code: string): Promise<string | undefined>
  load(table: string): Promise<StoredTable | undefined>
  commit(table: string, commit: Commit): Promise<CommitOutcome>
  commitsAfter(table: string, seq: number): Promise<StoredCommit[]>
  hasCommand(table: string, command: string): Promise<boolean>
  /** The latest commits that tell a fight's story, oldest first. */
  story(table: string, fight: number, limit: number): Promise<StoredCommit[]>
  close(): Promise<void>
}
