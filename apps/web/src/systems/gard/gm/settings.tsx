import { SETTING_NAMES, SETTINGS, type Settings } from '@holmgang/rules/gard/settings'
import { optionTitle } from '@holmgang/rules/gard/telling/rulings'
import { Options } from '../../../ui/options'
import { rule } from '../rule'
import type { Fight } from '../scene'
import { t } from '../words'

export default function FightSettings({ fight }: { fight: Fight }) {
  return (
    <SettingsFields
      settings={fight.scene.settings}
      onChange={(settings) => rule(fight, { type: 'settle', settings })}
    />
  )
}

export function SettingsFields({
  settings,
  onChange,
}: {
  settings: Settings
  onChange(change: Partial<Settings>): void
}) {
  return SETTING_NAMES.map((name) => {
    const { options, rule: id, source } = SETTINGS[name]
    return (
      <Options
        key={name}
        label={`${t(`setting.${name}.title`)} · ${id}, ${t(`source.${source}`)}`}
        options={options}
        value={settings[name]}
        titleOf={(option) => optionTitle(t, name, option)}
        onChange={(option) => onChange({ [name]: option })}
      />
    )
  })
}
