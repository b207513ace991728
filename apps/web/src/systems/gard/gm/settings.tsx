import {
  DEFAULT_SETTINGS,
  OF_THE_PLACE,
  optionTitle,
  PRESET_NAMES,
  PRESETS,
  presetOf,
  SETTINGS,
  type Settings,
} from '@holmgang/rules/gard'
import { SavedPresets } from '../../../referee/saved-presets'
import { SettingsFields } from '../../../referee/settings-fields'
import { Options } from '../../../ui/forms/options'
import { rule } from '../rule'
import type { Fight } from '../scene'
import { t } from '../words'
import { PlaceFields } from './place'

const SWITCHES = Object.fromEntries(
  Object.entries(SETTINGS).filter(([name]) => !OF_THE_PLACE.some((other) => other === name)),
)

export default function FightSettings({ fight }: { fight: Fight }) {
  return (
    <GardSettings
      settings={{ ...DEFAULT_SETTINGS, ...fight.scene.settings }}
      onChange={(settings) => rule(fight, { type: 'settle', settings })}
    />
  )
}

interface SettingsProps {
  settings: Settings
  onChange(change: Partial<Settings>): void
}

/** The place, and the presets, built in or saved, with every other switch behind "More". */
export function GardSettings({ settings, onChange }: SettingsProps) {
  const preset = presetOf(settings)
  const switches = Object.fromEntries(Object.entries(settings).filter(([name]) => name in SWITCHES))
  return (
    <div className="presets">
      <PlaceFields settings={settings} onChange={onChange} />
      <Options
        label={t('preset.title')}
        options={PRESET_NAMES}
        value={preset}
        titleOf={(name) => t(`preset.${name}.title`)}
        onChange={(name) => onChange(PRESETS[name])}
      />
      <p className="muted">
        {preset ? `${t(`preset.${preset}.about`)} ${t(`preset.${preset}.source`)}` : t('preset.own')}
      </p>
      <SavedPresets settings={switches} onChange={onChange} />
      <details>
        <summary>{t('preset.more')}</summary>
        <div className="switches">
          <SettingsFields
            table={SWITCHES as typeof SETTINGS}
            settings={settings}
            wordFor={(name, key) => optionTitle(t, name, key)}
            onChange={onChange}
          />
        </div>
      </details>
    </div>
  )
}
