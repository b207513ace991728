/** States and events are JSON text here, and a store never looks inside them. */
export interface CommitRow {
  readonly seq: number
  /** The sender and their id for the command. */
  readonly command: string
  readonly madeAt: number
  /** The number of the fight that this opens or tells of, if it does. */
  readonly story: number | null
  readonly events: string
}

/** The state after a commit, kept so that loading need not start from the beginning. */
export interface Checkpoint {
  readonly seq: number
  readonly state: string
  /** All that the table had stored by then. */
  readonly bytes: number
}

export interface Commit extends CommitRow {
  readonly table: string
  readonly epoch: string
  readonly checkpoint: Checkpoint | undefined
  /** The table's new code, if it has one. The old ones still lead to it, for those who have seats. */
  readonly code: string | undefined
}

/** `duplicate`: the command is there already. `conflict`: the log is not what the writer took it for. */
export type CommitOutcome = 'stored' | 'duplicate' | 'conflict'

/** Where a table's log stands. A restore gives it a new epoch, since its places will be used again. */
export interface Head {
  readonly epoch: string
  readonly seq: number
}

export interface Tail {
  readonly epoch: string
  readonly commits: readonly CommitRow[]
}

export interface WholeTable {
  readonly id: string
  readonly madeAt: number
  readonly codes: readonly string[]
  readonly firstState: string
  readonly checkpoint: Checkpoint
  readonly commits: readonly CommitRow[]
}

/** What can be read of a table. If it is damaged, any part may be missing or spoiled. */
export interface Remains extends Pick<WholeTable, 'id' | 'codes' | 'commits'> {
  readonly madeAt?: number | undefined
  readonly firstState?: string | undefined
  readonly checkpoint?: Checkpoint | undefined
  /** How many commits it is known to have had, where more can be told than its rows do. */
  readonly head?: number | undefined
}

export interface Survey {
  /** What is wrong with the database's own file, as apart from any table in it. */
  readonly fault?: string | undefined
  /** Tables do not depend on each other, so each is taken as it stands at one moment while play goes on. */
  readonly tables: AsyncIterable<Remains> | Iterable<Remains>
}

/** Reads a database that may be damaged, or of an older format, and changes none of its rows. */
export interface Reader {
  /** For messages. It holds no password. */
  readonly place: string
  /** Its format, if it holds tables in one that this release will migrate. */
  readonly oldFormat?: number | undefined
  /** Every table, or those with these ids. */
  survey(ids?: ReadonlySet<string>): Promise<Survey>
  close(): Promise<void>
}

export interface Listing {
  readonly id: string
  readonly madeAt: number
  readonly changedAt: number
}

/** An append-only log for each table. A write has reached the disk by the time its promise settles. */
export interface Store extends Pick<Reader, 'place' | 'close'> {
  /** Under a new epoch. False if a code is another table's, or if the id is taken and is not to be replaced. */
  put(table: WholeTable, how: 'new' | 'replacing'): Promise<boolean>
  /** As it stood at one moment. */
  whole(table: string): Promise<Remains | undefined>
  /** Its space can then be used again. */
  remove(table: string): Promise<void>
  /** Oldest first. */
  list(): Promise<Listing[]>
  tableWithCode(code: string): Promise<string | undefined>

  /** The checkpoint and all that follows it. */
  load(table: string): Promise<(Tail & { readonly checkpoint: Checkpoint }) | undefined>
  after(table: string, seq: number): Promise<Tail | undefined>
  /** Of those tables that exist. */
  heads(tables: readonly string[]): Promise<Map<string, Head>>
  commit(commit: Commit): Promise<CommitOutcome>
  hasCommand(table: string, command: string): Promise<boolean>
  /** A fight's latest commits before a place in the log, oldest first. */
  story(table: string, fight: number, before: number, limit: number): Promise<CommitRow[]>
  /** A fight's first commits after a place in the log, oldest first. */
  storyAfter(table: string, fight: number, after: number, limit: number): Promise<CommitRow[]>

  /** What all its tables take, in bytes. */
  size(): Promise<number>
  /** To be asked every few seconds. It throws if the database does not answer. */
  checkDisk(): Promise<'ok' | 'full'>
}

/** A store as the host's commands have it. */
export type HostStore = Store & Reader
