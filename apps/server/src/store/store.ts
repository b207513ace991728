import type { TableEvent, TableState } from '../table/state'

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
  create(table: string, state: TableState): Promise<boolean>
  tableWithCode(code: string): Promise<string | undefined>
  load(table: string): Promise<StoredTable | undefined>
  commit(table: string, commit: Commit): Promise<CommitOutcome>
  commitsAfter(table: string, seq: number): Promise<StoredCommit[]>
  hasCommand(table: string, command: string): Promise<boolean>
  /** The latest commits that tell a fight's story, oldest first. */
  story(table: string, fight: number, limit: number): Promise<StoredCommit[]>
  close(): Promise<void>
}
