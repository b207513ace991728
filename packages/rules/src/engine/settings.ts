export interface Setting {
  /** The first is the default. */
  readonly options: readonly [string, ...(string | number)[]]
  readonly rule: string
  /** A second rule that an option brings into play. */
  readonly also?: string
  /** Whose rule the options bring in: the author's, that of the published book that he plays by, or ours. */
  readonly source: 'author' | 'book' | 'ruling'
}

/** A system's settings, by name. */
export type SettingTable = Readonly<Record<string, Setting>>

export type SettingsOf<Table extends SettingTable> = { readonly [Name in keyof Table]: Table[Name]['options'][number] }

export function defaultsOf<Table extends SettingTable>(table: Table): SettingsOf<Table> {
  return Object.fromEntries(Object.entries(table).map(([name, { options }]) => [name, options[0]])) as SettingsOf<Table>
}
