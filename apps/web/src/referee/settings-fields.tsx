import type { SettingsOf, SettingTable } from '@holmgang/rules/engine'
import { Suspense } from 'react'
import { useScreens } from '../contract/screens'
import { Options } from '../ui/forms/options'
import { t } from '../words'
import './settings-fields.css'

interface SettingsProps<Table extends SettingTable> {
  table: Table
  settings: SettingsOf<Table>
  /** The system's words for a setting's option, or for its `title`. */
  wordFor(name: keyof Table & string, key: string | number): string
  onChange(change: Partial<SettingsOf<Table>>): void
}

export function SettingsFields<Table extends SettingTable>({
  table,
  settings,
  wordFor,
  onChange,
}: SettingsProps<Table>) {
  const { Rules } = useScreens()
  return Object.entries(table).map(([name, { options, rule, also, source }]) => (
    <div key={name} className="setting">
      <Options
        label={wordFor(name, 'title')}
        options={options}
        value={settings[name]}
        titleOf={(option) => wordFor(name, option)}
        onChange={(option) => onChange({ [name]: option } as Partial<SettingsOf<Table>>)}
      />
      <details>
        <summary className="muted">{t(`source.read.${source}`)}</summary>
        <Suspense>
          <Rules only={also ? [rule, also] : [rule]} />
        </Suspense>
      </details>
    </div>
  ))
}
