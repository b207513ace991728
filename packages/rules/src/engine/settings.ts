export interface Setting {
  /** The first is the default. */
  readonly options: readonly [string, ...(string | number)[]]
  readonly rule: string
  /** Whether the rules' author offers the choice, or we do where the text leaves a gap. */
  readonly source: 'author' | 'ruling'
}

/** A system's settings, by name. */
export type SettingTable = Readonly<Record<string, Setting>>

export type SettingsOf<Table extends SettingTable> = { readonly [Name in keyof Table]: Table[Name]['options'][number] }

export function defaultsOf<Table extends SettingTable>(table: Table): SettingsOf<Table> {
  return Object.fromEntries(Object.entries(table).map(([name, { options }]) => [name, options[0]])) as SettingsOf<Table>
}
